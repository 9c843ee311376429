# shellcheck shell=bash
# Gives a run its verdict.

# Judges input file $1 against answer file $2. Sets $verdict and $reason,
# and for a failure $details.
judge() {
  if [[ $callee ]]; then
    calls_in "$1" >"$work/calls" || die "'$1': $(tail -n 1 "$work/calls")"
    make_calls
  else
    execute "$1"
  fi
  give_verdict "$1" "$2"
}

# Has the driver answer $work/calls in $work/returned. $1 is as the timer of execute.
make_calls() {
  : >"$work/returned"
  execute "$work/sample" "${1-}"
}

give_verdict() {
  local output=$work/stdout
  [[ $callee ]] && output=$work/returned
  verdict=AC reason=''
  compare "$2" "$output" || verdict=WA
  if [[ $stopped_for == flooding ]]; then
    verdict=RE reason='more than 10 MB of output'
  elif [[ $stopped_for == lateness ]]; then
    verdict=TLE
  elif ((status)); then
    verdict=RE reason="exit status $status"
    ((status > 128)) && reason+=$(kill -l "$status" 2>/dev/null | sed 's/^/, SIG/')
  elif [[ ! $callee ]]; then
    [[ $verdict == WA ]] && find_hint
  elif (($(wc -l <"$output") < $(wc -l <"$work/calls"))); then
    verdict=RE reason='it exited instead of returning'
  elif grep -qvxE 'true|false' "$output"; then
    verdict=WA reason='not a boolean'
  fi
  [[ $verdict == AC ]] || details=$(describe "$1" "$output")
}

# Whether output file $2 matches answer file $1. If not, $work/diff says where.
compare() {
  : >"$work/diff"
  cmp -s "$1" "$2" && cat "$1" >"$work/expected" && return # The usual case, at far less cost.
  plain_text <"$1" | tokens >"$work/expected" || die "cannot write in '$work'"
  tokens <"$2" >"$work/got"
  LC_ALL=C paste "$work/expected" "$work/got" | LC_ALL=C awk -f "$parts/compare.awk" >"$work/diff"
}

# One a line. NUL becomes another stray byte, because some awks end a line at it.
tokens() {
  { echo; cat; echo; } | LC_ALL=C tr '\0' '\1' | LC_ALL=C tr -s ' \t\n\v\f\r' '\n' | tail -n +2
}

find_hint() {
  if [[ ! -s $work/got ]]; then
    hint "no output; to judge a function, give its file alone and name it one of ${FUNCTIONS// /, }"
  elif diff -i "$work/expected" "$work/got" >/dev/null; then
    hint 'only the letter case is wrong; print true or false in lower case'
  fi
}
