# Edits a source file, but not its comments and strings, which are blank in the file CODE
# (in the environment). Lines keep their numbers. In a pattern, a space is any white space.
#   pattern      what is replaced, from the start of a word
#   followed_by  what must come next, and stays
#   replacement  what it becomes

# The same room in blanks, so that what follows keeps its place.
function replaced(text,    i) {
  gsub(/[^\n]/, " ", text)
  for (i = 0; i < length(replacement); i++) sub(/^ /, "", text)
  return replacement text
}

{ source = source $0 "\n" }

END {
  while ((getline line < ENVIRON["CODE"]) > 0) code = code line " "
  gsub(/\t/, " ", code)
  while (match(code, pattern)) {
    before = substr(source, 1, RSTART - 1)
    found = substr(source, RSTART, RLENGTH)
    source = substr(source, RSTART + RLENGTH)
    code = substr(code, RSTART + RLENGTH)
    if (before !~ /[A-Za-z0-9_]$/ && code ~ ("^" followed_by)) found = replaced(found)
    printf "%s%s", before, found
  }
  printf "%s", source
}
