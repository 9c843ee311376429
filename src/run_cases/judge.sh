# shellcheck shell=bash
# Gives a run its verdict.

normalize() {
  LC_ALL=C awk '{ sub(/\r$/, ""); print }'
}

# Judges input file $1 against answer file $2. Sets $verdict and $reason.
judge() {
  execute "$1"
  normalize <"$2" >"$work/expected" || die "cannot write in '$work'"
  normalize <"$work/stdout" >"$work/actual"
  verdict=AC reason=''
  if [[ $stopped_for == flooding ]]; then
    verdict=RE reason='more than 10 MB of output'
  elif [[ $stopped_for == lateness ]]; then
    verdict=TLE
  elif ((status)); then
    verdict=RE reason="exit status $status"
    ((status > 128)) && reason+=$(kill -l "$status" 2>/dev/null | sed 's/^/, SIG/')
  elif ! cmp -s "$work/expected" "$work/actual"; then
    verdict=WA
    find_hint
  fi
  if [[ $verdict == AC ]]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
}

find_hint() {
  local hint
  if [[ ! -s $work/actual ]]; then
    hint='no output; a function needs a few lines that read stdin and print (see the README)'
  elif diff -i "$work/expected" "$work/actual" >/dev/null; then
    hint='only the letter case is wrong; print true or false in lower case'
  elif diff -wB "$work/expected" "$work/actual" >/dev/null; then
    hint='only the white space is wrong; look for stray spaces and blank lines'
  else
    return
  fi
  [[ $hints == *"$hint"* ]] || hints+="hint: $hint"$'\n'
}
