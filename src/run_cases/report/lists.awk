# Sums up each call by its remainders, as tally.awk counts them.
# If `only` is the number of one, shows just that: whole, if it fits the `room`, in characters.

function counts(    count) {
  tally(count)
  return $1 " stones: " count[0] " with remainder 0, " count[1] " with 1, " count[2] " with 2"
}

function as_list(    stones) {
  stones = substr($0, length($1) + 2)
  gsub(/ /, ",", stones)
  return "[" stones "]"
}

!only && /^[0-9]/ { print counts() }

NR == only {
  label = "list " NR ": "
  whole = label as_list()
  print (length(whole) <= room + 0 ? whole : label counts())
}
