# Each line holds an expected token, a tab, and the token that came.
# If a pair differs, prints its number, then a diff around it, and fails.

BEGIN { FS = "\t"; CONTEXT = 2 }

{
  same = $1 "" == $2 "" || ($1 ~ /^(True|False)$/ && tolower($1) == $2)
  if (!same && !first) {
    print first = NR
    for (i = NR - CONTEXT; i < NR; i++) if (i > 0) print "  " earlier[i % CONTEXT]
  }
  if (!first) earlier[NR % CONTEXT] = $1
  else if (NR > first + CONTEXT) exit
  else if (same) print "  " $1
  else {
    if ($1 != "") print "- " $1
    if ($2 != "") print "+ " $2
  }
}

END { exit first > 0 }
