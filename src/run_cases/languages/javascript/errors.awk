# Leaves Node's own code out of an error.

/^ +at (.*[ (])?node:/ { next }
/^node:internal/ { quote_end = NR + 2 } # The place, its line, and a caret.
NR <= quote_end { next }

# The driver's hook shifts the columns of the first statement.
/^ +at .*:[0-9]+:[0-9]+[)]?$/ {
  sub(/:[0-9]+$/, "")
  sub(/:[0-9]+[)]$/, ")")
}

{
  gsub(/ts[.]mts/, "ts") # The name under which TypeScript is checked.
  print
}
