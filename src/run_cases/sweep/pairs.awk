# For each size from `first` to `last`, prints a list for every mix of remainders.
# A line holds the answer from rule.awk, a space, and the list.

# Park and Miller's generator: unlike rand(), it is the same in every awk.
function random_below(bound) {
  seed = seed * 16807 % 2147483647
  return seed % bound
}

# Draws each stone from the counts left, which shuffles the list.
function shuffled(zeros, ones,    left, draw, least, list) {
  for (left = size; left > 0; left--) {
    draw = random_below(left)
    if (draw < zeros) { least = 3; zeros-- }
    else if (draw < zeros + ones) { least = 1; ones-- }
    else least = 2
    list = list "," (least + 3 * random_below(33))
  }
  return "[" substr(list, 2) "]"
}

BEGIN {
  for (size = first; size <= last; size++) {
    seed = size
    for (zeros = 0; zeros <= size; zeros++)
      for (ones = 0; zeros + ones <= size; ones++)
        print answer(zeros, ones, size - zeros - ones), shuffled(zeros, ones)
  }
}
