# Prints what rule.awk answers for one call: the number of stones, then the stones.

{ for (i = 2; i <= NF; i++) count[($i % 3 + 3) % 3]++ }

END { print answer(count[0], count[1], count[2]) }
