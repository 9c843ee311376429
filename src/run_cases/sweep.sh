# shellcheck shell=bash
# Tries a list for every mix of remainders, shortest first, up to the first failure.

readonly USUAL_STONES=20 USUAL_SECONDS=10 TICK=0.05
deadline=''

# Each list counts as a case.
sweep_instead_of_cases() {
  run_sweep "$sweep"
  passed=$swept
  [[ $verdict == AC ]] || report_failed_list ''
}

# All the lists count as one case.
sweep_after_cases() {
  deadline=$((SECONDS + USUAL_SECONDS))
  run_sweep "$USUAL_STONES"
  if [[ $verdict != AC ]]; then
    report_failed_list 'sweep, '
  elif ((swept < total)); then
    report "sweep, $swept of $total lists in the $USUAL_SECONDS seconds it has"
  else
    report "sweep, all $total lists of up to $USUAL_STONES stones"
  fi
}

report_failed_list() {
  report "${1}list $((swept + 1)) of $total"
  # The solution has failed whether or not there is Rust to build the binary.
  (build; "$binary" --explain <"$work/list") 2>/dev/null | sed '1d; 2s/^  /    why:      /; 3,$s/^/            /'
}

# Sweeps up to $1 stones. Sets $swept, the lists that passed, out of $total.
run_sweep() {
  local first=1 last=$(($1 < USUAL_STONES ? $1 : USUAL_STONES)) spent=0
  swept=0 total=$((($1 + 1) * ($1 + 2) * ($1 + 3) / 6 - 1)) verdict=AC reason=''
  # Past the usual sweep the lists come one size at a time, so that any N starts at once.
  while [[ $verdict == AC ]] && ((last <= $1)); do
    awk -v first="$first" -v last="$last" -f "$parts/sweep.awk" >"$work/pairs" || die "cannot write in '$work'"
    if [[ $callee ]]; then try_as_batch; else try_one_by_one; fi
    first=$((last + 1)) last=$((last + 1))
  done
  progress ''
  [[ $verdict == AC ]] && millis=$spent
}

has_time() {
  [[ ! $deadline ]] || ((SECONDS < deadline))
}

# Counts $1 more lists as passed.
advance() {
  swept=$((swept + $1)) spent=$((spent + millis))
  progress "$swept of $total lists passed"
}

# Writes the list and answer of line $1 of the pairs.
take_pair() {
  echo "${1#* }" >"$work/list"
  echo "${1% *}" >"$work/answer"
}

try_one_by_one() {
  local pair
  while [[ $verdict == AC ]] && has_time && read -r pair; do
    take_pair "$pair"
    judge "$work/list" "$work/answer"
    [[ $verdict == AC ]] && advance 1
  done <"$work/pairs"
}

try_as_batch() {
  local count failure
  cut -d ' ' -f 1 "$work/pairs" >"$work/answers"
  calls_in "$work/pairs" >"$work/calls"
  make_calls wait_for_trouble
  count=$(($(wc -l <"$work/answers")))
  # A batch that crashes after its last answer fails on that one.
  failure=$((count + (status == 0)))
  compare "$work/answers" "$work/returned" || read -r failure <"$work/diff"
  advance $((failure - 1))
  ((failure <= count)) || return
  take_pair "$(sed -n "${failure}p" "$work/pairs")"
  sed -n "${failure}p" "$work/returned" >"$work/result"
  if [[ -s $work/result && -s $work/diff ]]; then
    status=0 stopped_for='' # Whatever came after the wrong answer is beside the point.
  elif [[ $stopped_for ]] && ! has_time; then
    return
  fi
  retry_alone
}

# The timer of a batch: it ends on a wrong answer, or when one list has used up the limit.
wait_for_trouble() {
  local idle=0 size seen=0 most
  most=$(LC_ALL=C awk -v limit="$time_limit" -v tick="$TICK" 'BEGIN { printf "%.0f", limit / tick + 0.5 }')
  while ((idle++ < most)) && has_time && [[ ! $(cmp "$work/answers" "$work/returned") ]]; do
    LC_ALL=C sleep "$TICK"
    size=$(wc -c <"$work/returned")
    ((size > seen)) && idle=0 seen=$size
  done
}

# A run of its own shows what the list alone printed, and whether it fails at all.
retry_alone() {
  local in_batch
  calls_in "$work/list" >"$work/calls"
  mv "$work/result" "$work/returned"
  : >"$work/stdout"
  give_verdict "$work/list" "$work/answer"
  in_batch=("$verdict" "$reason" "$details")
  judge "$work/list" "$work/answer"
  [[ $verdict == AC ]] || return
  verdict=${in_batch[0]} details=${in_batch[2]}
  reason="${in_batch[1]:+${in_batch[1]}; }it passes alone, so state is kept from earlier calls"
}
