# Sums up each call (the number of stones, then the stones) by its remainders.
# If `only` is the number of one, shows just that: whole, if it fits the `room`, in characters.

function counts(    count, i) {
  count[0] = count[1] = count[2] = 0
  for (i = 2; i <= NF; i++) count[($i % 3 + 3) % 3]++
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
