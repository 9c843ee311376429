# Counts the stones of the current call by remainder. A call is the number of stones, then the stones.

function tally(count,    i) {
  count[0] = count[1] = count[2] = 0
  for (i = 2; i <= NF; i++) count[($i % 3 + 3) % 3]++
}
