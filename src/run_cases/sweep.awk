# Prints a list of `size` stones for every combination of the three remainder counts.

# Park and Miller's generator: unlike rand(), it is the same in every awk.
function random_below(bound) {
  seed = seed * 16807 % 2147483647
  return seed % bound
}

# Draws each stone from the counts left, which shuffles the list.
function print_list(zeros, ones,    left, draw, least, list) {
  for (left = size; left > 0; left--) {
    draw = random_below(left)
    if (draw < zeros) { least = 3; zeros-- }
    else if (draw < zeros + ones) { least = 1; ones-- }
    else least = 2
    list = list "," (least + 3 * random_below(3333))
  }
  print "[" substr(list, 2) "]"
}

BEGIN {
  seed = size
  for (zeros = 0; zeros <= size; zeros++)
    for (ones = 0; zeros + ones <= size; ones++)
      print_list(zeros, ones)
}
