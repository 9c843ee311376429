# Sums up each call (the number of stones, then the stones) by its remainders.

/^[0-9]/ {
  count[0] = count[1] = count[2] = 0
  for (i = 2; i <= NF; i++) count[($i % 3 + 3) % 3]++
  print $1 " stones: " count[0] " with remainder 0, " count[1] " with 1, " count[2] " with 2"
}
