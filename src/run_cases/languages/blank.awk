# Turns comments and strings into spaces. Every byte keeps its place.
# NOISE (in the environment) has a pattern for each kind, one a line.

# Sets `start` and `size` to the first match of any kind, and of those the longest.
# Given all the kinds in one pattern, mawk can miss that.
function find_noise(text,    i) {
  start = 0
  for (i = 1; i <= kind_count; i++) {
    if (!match(text, kinds[i])) continue
    if (start && (RSTART > start || (RSTART == start && RLENGTH < size))) continue
    start = RSTART
    size = RLENGTH
  }
  return start
}

BEGIN {
  kind_count = split(ENVIRON["NOISE"], kinds, "\n")
  # Not every awk reads that escape inside brackets.
  for (i = 1; i <= kind_count; i++) gsub(/\\n/, "\n", kinds[i])
}

{ text = text $0 "\n" }

END {
  while (find_noise(text)) {
    noise = substr(text, start, size)
    gsub(/[^\n]/, " ", noise)
    printf "%s%s", substr(text, 1, start - 1), noise
    text = substr(text, start + size)
  }
  printf "%s", text
}
