# shellcheck shell=bash
# Tries a list for every mix of remainders, shortest first, up to the first failure.

readonly USUAL_STONES=20 USUAL_SECONDS=10

# Each list counts as a case.
sweep_instead_of_cases() {
  local most_stones=$1
  begin_sweep "$most_stones" '' ''
  try_sizes "$most_stones"
  add_passed "$swept"
}

# All the lists count as one case.
sweep_after_cases() {
  begin_sweep "$USUAL_STONES" $((SECONDS + USUAL_SECONDS)) 'sweep, '
  try_sizes "$USUAL_STONES"
  ((failed)) && return
  if ((swept < total)); then
    report AC "$spent_millis" "sweep, $swept of $total lists, then stopped to save time" \
      "complete up to $(complete_size) stones; --sweep $USUAL_STONES runs all of it"
  else
    report AC "$spent_millis" "sweep, all $total lists of up to $USUAL_STONES stones"
  fi
}

# Takes the script's own arguments.
offer_sweep() {
  local arguments=("$@") start=("$0") quoted
  [[ $0 == */* && -x $0 ]] || start=(bash "$0")
  printf -v quoted ' %q' "${start[@]}" --sweep "$USUAL_STONES" "${arguments[@]}"
  warn "a command is not swept, and the cases alone miss some mistakes; to sweep it, run:$quoted"
}

# Past the usual sweep the lists come one size at a time, so that any N starts at once.
try_sizes() {
  local most_stones=$1
  local first=1 last=$((most_stones < USUAL_STONES ? most_stones : USUAL_STONES))
  while ((failed == 0 && last <= most_stones)); do
    LC_ALL=C awk -v first="$first" -v last="$last" -f "$parts/rule.awk" -f "$parts/sweep/pairs.awk" \
      >"$work/pairs" || die "cannot write in '$work'"
    if [[ $callee ]]; then
      try_as_batch "$work/pairs"
    else
      try_one_by_one "$work/pairs"
    fi
    first=$((last + 1)) last=$((last + 1))
  done
  progress ''
}

try_one_by_one() {
  local pairs=$1 pair
  while may_go_on "$swept" && read -r pair; do
    take_pair "$pair"
    judge "$work/list" "$work/answer"
    if [[ $verdict != AC ]]; then
      report_list
      return
    fi
    advance 1
  done <"$pairs"
}
