# shellcheck shell=bash
# How far the sweep has come, and whether it may go on.

# Sweeps up to this many stones. An empty deadline is none; the label starts a failure's name.
begin_sweep() {
  local most_stones=$1
  deadline=$2 label=$3
  total=$(lists_up_to "$most_stones")
  swept=0 spent_millis=0
}

lists_up_to() {
  local stones=$1
  echo $(((stones + 1) * (stones + 2) * (stones + 3) / 6 - 1))
}

has_time() {
  [[ ! $deadline ]] || ((SECONDS < deadline))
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
  explain "$work/list"
}
