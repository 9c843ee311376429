# Turns comments and strings into spaces. Every byte keeps its place, unless `continues_lines`
# is set, which adds a backslash to each line that ends inside one of them.
# In the input, \037 stands on both sides of each of them, and \036 for a line end.

BEGIN { RS = "\037"; ORS = "" }

NR % 2 == 0 {
  gsub(/[^\036]/, " ")
  if (continues_lines) gsub(/\036/, "\\\036")
}

{
  gsub(/\036/, "\n")
  print
}
