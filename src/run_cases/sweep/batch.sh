# shellcheck shell=bash
# Has a function answer many lists in one process, and traces a failure to its list.

readonly TICK=0.05

try_as_batch() {
  local pairs=$1 count first_failure
  cut -d ' ' -f 1 "$pairs" >"$work/answers" || die "cannot write in '$work'"
  calls_in "$pairs" >"$work/batch" || die "cannot write in '$work'"
  count=$(wc -l <"$pairs")
  : >"$work/out_of_time"
  make_calls "$work/batch" watch_batch "${command[@]}"
  if ! matches "$work/answers" "$work/returned"; then
    read -r first_failure <"$work/diff"
  elif ((status)); then
    first_failure=$((count)) # A crash after the last answer fails that one.
  else
    advance "$count"
    return
  fi
  advance $((first_failure - 1))
  take_pair "$(sed -n "${first_failure}p" "$pairs")"
  LC_ALL=C sed -n "${first_failure}p" "$work/returned" >"$work/result"
  if [[ -s $work/result && -s $work/diff ]]; then
    trace_failure 0 '' # Whatever came after the wrong answer is beside the point.
  elif [[ ! $stopped_for || ! -s $work/out_of_time ]]; then
    trace_failure "$status" "$stopped_for"
  else
    : # The sweep's own time ran out. Every answer so far was right, so there is no failure.
  fi
}

# The timer of a batch. It returns on a wrong answer, when one list has used up the limit,
# or when a list is answered after the sweep's own time is up.
watch_batch() {
  local idle_ticks=0 most_ticks answered answered_before=0
  most_ticks=$(LC_ALL=C awk -v limit="$time_limit" -v tick="$TICK" 'BEGIN { printf "%.0f", limit / tick + 0.5 }')
  while ((idle_ticks++ < most_ticks)); do
    # Where one file only ends early, cmp says so on stderr.
    [[ $(cmp "$work/answers" "$work/returned") ]] && return
    LC_ALL=C sleep "$TICK"
    answered=$(wc -l <"$work/returned")
    ((answered > answered_before)) || continue
    idle_ticks=0 answered_before=$answered
    if ! may_go_on $((swept + answered)); then
      echo >"$work/out_of_time"
      return
    fi
  done
}

# A run of its own shows what the list alone printed, and whether it fails at all.
trace_failure() {
  local batch_status=$1 batch_stopped_for=$2 batch_verdict batch_reason batch_details
  judge_function "$batch_status" "$batch_stopped_for" "$work/answer" "$work/result" 1
  batch_verdict=$verdict batch_reason=$reason
  batch_details=$(describe "$work/list" "$work/result" /dev/null)

  judge "$work/list" "$work/answer"
  if [[ $verdict != AC ]]; then
    report_list
    return
  fi
  progress ''
  report "$batch_verdict" "$millis" "$(next_list_name)" \
    "${batch_reason:+$batch_reason; }it passes alone; the likely cause is state kept between calls${has_raw_memory:+, or memory that was never set}"
  printf '%s\n' "$batch_details"
  consult_rule "$work/list" "$work/answer"
}
