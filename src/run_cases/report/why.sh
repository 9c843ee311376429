# shellcheck shell=bash
# Has this project's binary say why a list has its answer.

has_explained=''

# Explains the first wrong answer that is about a single list.
explain_once() {
  local input=$1 answer=$2 brackets ruled
  [[ $has_explained ]] && return
  brackets=$(LC_ALL=C tr -cd '[' <"$input" | wc -c) # Of [[2,1]], the binary would explain [].
  ((brackets == 1)) && calls_in "$input" >"$work/call" || return
  has_explained=yes
  ruled=$(LC_ALL=C awk -f "$parts/rule.awk" -f "$parts/report/tally.awk" -f "$parts/report/answer.awk" \
    <"$work/call")
  ask_binary "$input"
  [[ $(explained_answer) == "$ruled" ]] || return # Or the binary would explain its own mistake.
  print_why
  [[ $(expected_answer) == "$ruled" ]] ||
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
