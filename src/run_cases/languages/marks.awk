# Copies a source file with its line numbers. Of an editor plugin's file, it keeps only the
# lines between the marks.

BEGIN {
  START = "@lc code=(start|begin)|leetcode submit region begin|@leet start"
  END_MARK = "@lc code=end|leetcode submit region end|@leet end"
}

NR == 1 { sub(/^\357\273\277/, "") }

{
  sub(/\r$/, "")
  lines[NR] = $0
  if ($0 ~ START) has_start = 1
}

END {
  inside = !has_start
  for (i = 1; i <= NR; i++) {
    if (has_start && lines[i] ~ END_MARK) inside = 0
    print (inside ? lines[i] : "")
    if (lines[i] ~ START) inside = 1
  }
}
