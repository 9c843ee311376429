# Edits a source file, but not its comments and strings, which are blank in the file CODE
# (in the environment). Lines keep their numbers. In a pattern, a space is any white space.
#   pattern      what is replaced, from the start of a word
#   followed_by  what must come next, and stays
#   unless       what must not match it, if anything
#   replacement  what it becomes

# The same room in blanks, so that what follows keeps its place.
function replaced(text,    i) {
  gsub(/[^\n]/, " ", text)
  for (i = 0; i < length(replacement); i++) sub(/^ /, "", text)
  return replacement text
}

BEGIN { RS = "\037" } # Joining many lines is slow. The code has none of these, and a source few.

{ source = NR == 1 ? $0 : source RS $0 }

END {
  getline code < ENVIRON["CODE"]
  gsub(/[\t\n]/, " ", code)
  while (match(code, pattern)) {
    before = substr(source, 1, RSTART - 1)
    found = substr(source, RSTART, RLENGTH)
    is_spared = unless != "" && substr(code, RSTART, RLENGTH) ~ unless
    source = substr(source, RSTART + RLENGTH)
    code = substr(code, RSTART + RLENGTH)
    if (!is_spared && before !~ /[A-Za-z0-9_]$/ && code ~ ("^" followed_by)) found = replaced(found)
    printf "%s%s", before, found
  }
  printf "%s", source
}
