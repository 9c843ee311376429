# shellcheck shell=bash
# What the rule says of a failed list: whether its answer file is wrong, and why it has its answer.

has_explained=''

consult_rule() {
  local input=$1 answer=$2 ruled
  ruled=$(ruled_answer "$input") || return
  [[ $(expected_answer) == "$ruled" ]] ||
    hint "the answer file '$answer' contradicts the rule, which gives $ruled"
  explain_once "$input" "$ruled"
}

# By the script's own rule. Fails unless the input is a single list.
ruled_answer() {
  local input=$1 brackets
  brackets=$(LC_ALL=C tr -cd '[' <"$input" | wc -c) # A program may take [[2,1]] for [], as the binary does.
  ((brackets == 1)) && calls_in "$input" >"$work/call" || return
  LC_ALL=C awk -f "$parts/rule.awk" -f "$parts/report/tally.awk" -f "$parts/report/answer.awk" <"$work/call"
}

explain_once() {
  local input=$1 ruled=$2
  [[ $has_explained ]] && return
  has_explained=yes
  ask_binary "$input"
  [[ $(explained_answer) == "$ruled" ]] || return # Or the binary would explain its own mistake.
  print_why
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
