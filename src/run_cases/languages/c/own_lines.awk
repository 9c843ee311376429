# Takes a preprocessor's output, and leaves the file's own code, on its own lines.

BEGIN { lines_begun = 1 }

# A marker gives the number of the next line. Flag 1 enters a header, and flag 2 leaves it.
/^# [0-9]+ "/ {
  if (/" 1( [34])*$/) header_depth++
  if (/" 2( [34])*$/) header_depth--
  line = $2
  next
}

!header_depth {
  for (; lines_begun < line; lines_begun++) print ""
  if (!/^ *#/) printf " %s", $0
  line++
}
