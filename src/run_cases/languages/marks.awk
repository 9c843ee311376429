# Copies a source file with its line numbers. Of an editor plugin's file, it keeps only the
# lines between the marks.

NR == 1 { sub(/^\357\273\277/, "") }
{ sub(/\r$/, ""); lines[NR] = $0 }

/@lc code=(start|begin)/ && !start { start = NR }
/@lc code=end/ { end = NR }

END {
  for (i = 1; i <= NR; i++) print (i > start && (!end || i < end) ? lines[i] : "")
}
