# For each size from `first` to `last`, prints a list for every mix of remainders.
# A line holds the answer, a space, and the list.

# Park and Miller's generator: unlike rand(), it is the same in every awk.
function random_below(bound) {
  seed = seed * 16807 % 2147483647
  return seed % bound
}

function alice_wins(zeros, ones, twos) {
  return zeros % 2 ? (ones > twos + 2 || twos > ones + 2) : (ones > 0 && twos > 0)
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
        print (alice_wins(zeros, ones, size - zeros - ones) ? "true" : "false"), shuffled(zeros, ones)
  }
}
