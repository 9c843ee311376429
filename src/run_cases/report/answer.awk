# Prints what rule.awk answers for a call, as tally.awk counts it.

{
  tally(count)
  print answer(count[0], count[1], count[2])
}
