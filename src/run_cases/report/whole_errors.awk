# Keeps a compiler's first error, and as many whole later ones as there is `room` for, in lines.

BEGIN {
  HEADLINE = "^error(:|.E[0-9])|: (fatal )?error: |^[^ ]*[.](go|call):[0-9]+:[0-9]+: [^ ]"
  HEADLINE_OR_NOTE = HEADLINE "|: note: "
  # GCC and clang say how they came to a place before they say what is wrong there.
  LEAD_IN = "^In file included |: (In|At) [a-z]|   required from "
}

{ lines[NR] = $0 }

$0 ~ LEAD_IN && !start { start = NR }

$0 ~ HEADLINE && $0 !~ /: note: / && errors++ {
  if (!start) start = NR
  if (!kept || start <= room + 0) kept = start - 1
}

$0 ~ HEADLINE_OR_NOTE { start = 0 }

END {
  if (!kept || NR <= room + 0) kept = NR
  for (i = 1; i <= kept; i++) print lines[i]
  if (kept < NR) print "..."
}
