# Takes a preprocessed driver, and leaves the solution file's own code, on its own lines.

BEGIN { lines_begun = 1 }

# A marker gives the number of the next line. Flag 1 enters a file, and flag 2 leaves it.
/^# [0-9]+ "/ {
  if (/" 1( [34])*$/ && (depth || /submitted[.]c(pp)?"/)) depth++
  if (/" 2( [34])*$/ && depth) depth--
  line = $2
  next
}

depth == 1 {
  for (; lines_begun < line; lines_begun++) print ""
  gsub(/submitted_main/, "main")
  if (!/^ *#/) printf " %s", $0
  line++
}
