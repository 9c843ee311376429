# shellcheck shell=bash
# Has this project's binary say why a list has its answer.

has_explained=''

# Explains the first wrong answer that is about a single list.
explain_once() {
  local input=$1 answer=$2 brackets
  [[ $has_explained ]] && return
  brackets=$(LC_ALL=C tr -cd '[' <"$input" | wc -c) # Of [[2,1]], the binary would explain [].
  ((brackets == 1)) && calls_in "$input" >/dev/null || return
  has_explained=yes
  if [[ $answer -ef $project/cases/${answer##*/} ]]; then
    explain_own_list "$input"
  else
    explain_users_list "$input" "$answer"
  fi
}

# The answers of the project's cases and of the sweep are right. A binary that fails on one,
# in the run or here, would explain its own mistake.
explain_own_list() {
  local input=$1
  [[ $is_own_binary ]] && return
  ask_binary "$input"
  [[ $(explained_answer) == "$(expected_answer)" ]] && print_why
}

# Here it is the answer file that may be wrong.
explain_users_list() {
  local input=$1 answer=$2 ruled
  ask_binary "$input"
  print_why
  ruled=$(explained_answer)
  [[ $ruled && $ruled != "$(expected_answer)" ]] &&
    hint "the answer file '$answer' contradicts the rule, which gives $ruled"
}

# The solution has failed whether or not there is Rust to build the binary.
ask_binary() {
  local input=$1
  (build_binary; "$binary" --explain <"$input") 2>/dev/null >"$work/explanation"
}

explained_answer() {
  first_line <"$work/explanation"
}

expected_answer() {
  LC_ALL=C tr -d '[:space:]' <"$work/expected" | first_line | LC_ALL=C tr '[:upper:]' '[:lower:]'
}

print_why() {
  sed -e '1d' -e '2s/^  /    why:      /' -e '3,$s/^/            /' "$work/explanation"
}
