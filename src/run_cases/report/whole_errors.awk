# Keeps a compiler's first error, and as many whole later ones as there is `room` for, in lines.
# `headline` is the pattern of an error's first line.

# GCC and clang say how they came to a place before they say what is wrong there.
BEGIN { LEAD_IN = "^In file included |: (In|At) [a-z]|   required from " }

{ lines[NR] = $0 }

$0 ~ LEAD_IN && !start { start = NR }

$0 ~ headline && !/: note: / && errors++ {
  if (!start) start = NR
  if (!kept || start <= room + 0) kept = start - 1
}

$0 ~ headline || /: note: / { start = 0 }

END {
  if (!kept || NR <= room + 0) kept = NR
  for (i = 1; i <= kept; i++) print lines[i]
  if (kept < NR) print "..."
}
