# Copies a source file with its line numbers. Of an editor plugin's file, it keeps only the
# lines between the marks.
#   start, end  the patterns of the marks
#   has_marks   set if the file has a start; an end alone is just a comment

NR == 1 { sub(/^\357\273\277/, "") }

{
  sub(/\r$/, "")
  if ($0 ~ end) is_inside = 0
  print (is_inside || !has_marks ? $0 : "")
  if ($0 ~ start) is_inside = 1
}
