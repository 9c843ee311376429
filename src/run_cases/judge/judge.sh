# shellcheck shell=bash
# Runs the solution on one input, and gives a run its verdict.

judge() {
  local input=$1 answer=$2 call_count
  if [[ $callee ]]; then
    if ! calls_in "$input" >"$work/calls"; then
      need_room 1
      die "'$input': $(tail -n 1 "$work/calls")"
    fi
    call_count=$(wc -l <"$work/calls")
    make_calls "$work/calls" wait_out_limit "${command[@]}"
    judge_function "$status" "$stopped_for" "$answer" "$work/returned" "$call_count"
    [[ $verdict == AC ]] || hint_if_call_failed "$work/stderr"
  else
    execute "$input" wait_out_limit end_flood "${command[@]}"
    judge_run "$status" "$stopped_for" "$answer" "$work/stdout"
    [[ $verdict == WA ]] && find_hint
  fi
}

# Reports what judge has just found.
report_judged() {
  local name=$1 input=$2
  report "$verdict" "$millis" "$name" "$reason"
  [[ $verdict == AC ]] && return
  if [[ $callee ]]; then
    describe "$input" "$work/returned" "$work/stdout"
  else
    describe "$input" "$work/stdout" /dev/null
  fi
}

judge_run() {
  local status=$1 stopped_for=$2 answer=$3 result=$4 signal
  verdict=AC reason=''
  matches "$answer" "$result" || verdict=WA
  if [[ $stopped_for == flooding ]]; then
    verdict=RE reason='more than 10 MB of output'
  elif [[ $stopped_for == lateness ]]; then
    verdict=TLE
  elif ((status > 128)) && signal=$(kill -l "$status" 2>/dev/null); then
    verdict=RE reason="exit status $status${signal:+, SIG$signal}"
  elif ((status)); then
    verdict=RE reason="exit status $status"
  fi
}

# A function must also return from every call, and with a boolean.
judge_function() {
  local status=$1 stopped_for=$2 answer=$3 returned=$4 call_count=$5 return_count
  judge_run "$status" "$stopped_for" "$answer" "$returned"
  [[ $verdict == RE || $verdict == TLE ]] && return
  return_count=$(wc -l <"$returned")
  if ((return_count < call_count)); then
    verdict=RE reason='it exited instead of returning'
  elif LC_ALL=C grep -qvxE 'true|false' "$returned"; then
    verdict=WA reason='not a boolean'
  fi
}
