# shellcheck shell=bash
# Reads test files as people save them.

# The text is ASCII, so dropping these bytes undoes UTF-16 and byte-order marks.
plain_text() {
  LC_ALL=C tr -d '\0\357\273\277\376\377'
}

# Prints the lists of an input file as a driver takes them, or fails with the reason.
calls_in() {
  local input=$1
  plain_text <"$input" | LC_ALL=C awk -f "$parts/cases/calls.awk"
}
