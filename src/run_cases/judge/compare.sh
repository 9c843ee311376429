# shellcheck shell=bash
# Compares a result with an answer file, token by token.

matches() {
  local answer=$1 result=$2
  : >"$work/diff"
  if cmp -s "$answer" "$result"; then # The usual case, at far less cost.
    cat "$answer" >"$work/expected"
    return
  fi
  plain_text <"$answer" | tokens >"$work/expected" || die "cannot write in '$work'"
  tokens <"$result" >"$work/got"
  LC_ALL=C paste "$work/expected" "$work/got" | LC_ALL=C awk -f "$parts/judge/compare.awk" >"$work/diff"
}

# One a line. NUL becomes another stray byte, because some awks end a line at it.
tokens() {
  { echo; cat; echo; } | LC_ALL=C tr '\0' '\1' | LC_ALL=C tr -s ' \t\n\v\f\r' '\n' | tail -n +2
}

# For a program whose output did not match.
find_hint() {
  LC_ALL=C tr '[:upper:]' '[:lower:]' <"$work/expected" >"$work/lower_case"
  if [[ ! -s $work/got ]]; then
    hint "no output; to judge a function, give its file alone and name it one of ${FUNCTIONS// /, }; it must stand outside any other function"
  elif LC_ALL=C tr '[:upper:]' '[:lower:]' <"$work/got" | cmp -s - "$work/lower_case"; then
    hint 'only the letter case is wrong; print true or false in lower case'
  fi
}
