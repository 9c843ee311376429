# Leaves Node's own code out of an error, and the properties and version that it adds.

/^ +at .* [{]$/ { sub(/ [{]$/, ""); in_properties = NR + 1 }
in_properties && NR >= in_properties {
  if ($0 == "}") in_properties = 0
  next
}

/^Node[.]js v[0-9]/ { next }
/^ +at (.*[ (])?node:/ { next }
/^node:internal/ { quote_end = NR + 2 } # The place, its line, and a caret.
NR <= quote_end { next }

# The driver's hook shifts the columns of the first statement.
/^ +at .*:[0-9]+:[0-9]+[)]?$/ {
  sub(/:[0-9]+$/, "")
  sub(/:[0-9]+[)]$/, ")")
}

# Blank lines count only between others.
/^ *$/ { gap = has_begun; next }

{
  if (gap) print ""
  gap = 0
  has_begun = 1
  gsub(/ts[.]mts/, "ts") # The name under which TypeScript is checked.
  print
}
