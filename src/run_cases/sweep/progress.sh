# shellcheck shell=bash
# How far the sweep has come, and whether it may go on.

readonly STONES_ALWAYS_SWEPT=7

# An empty deadline is none; the label starts a failure's name.
begin_sweep() {
  local most_stones=$1
  deadline=$2 label=$3
  total=$(lists_up_to "$most_stones")
  always_swept=$(lists_up_to "$STONES_ALWAYS_SWEPT")
  swept=0 spent_millis=0
}

lists_up_to() {
  local stones=$1
  echo $(((stones + 1) * (stones + 2) * (stones + 3) / 6 - 1))
}

# The most stones for which every list has passed.
complete_size() {
  local stones=0
  while (($(lists_up_to $((stones + 1))) <= swept)); do
    stones=$((stones + 1))
  done
  echo "$stones"
}

may_go_on() {
  local lists_done=$1
  [[ ! $deadline ]] || ((lists_done < always_swept || SECONDS < deadline))
}

# Counts the lists that passed in the last process.
advance() {
  local count=$1
  swept=$((swept + count)) spent_millis=$((spent_millis + millis))
  progress "$swept of $total lists passed"
}

# Splits a line of pairs.awk into two test files.
take_pair() {
  local pair=$1
  echo "${pair#* }" >"$work/list"
  echo "${pair% *}" >"$work/answer"
}

next_list_name() {
  echo "${label}list $((swept + 1)) of $total"
}

# Reports the list that judge has just failed.
report_list() {
  progress ''
  report_judged "$(next_list_name)" "$work/list"
  consult_rule "$work/list" "$work/answer"
}
