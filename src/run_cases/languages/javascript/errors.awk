# Leaves Node's own frames out of a stack.

!/^ +at .*node:internal/
