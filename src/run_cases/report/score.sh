# shellcheck shell=bash
# The line of each case, and the last lines of the run.

passed=0 failed=0 hints='' closing_warnings=''

# Counts a case and prints its line.
report() {
  local verdict=$1 millis=$2 name=$3 reason=${4-}
  local colour plain=$'\e[0m'
  if [[ $verdict == AC ]]; then
    passed=$((passed + 1)) colour=$'\e[32m'
  else
    failed=$((failed + 1)) colour=$'\e[31m'
  fi
  [[ -t 1 && -z ${NO_COLOR-} ]] || colour='' plain=''
  printf '%s%-3s%s %3d.%03ds  ' "$colour" "$verdict" "$plain" $((millis / 1000)) $((millis % 1000)) || exit 2
  say "$name${reason:+ ($reason)}"
}

# For cases that get no line of their own.
add_passed() {
  local count=$1
  passed=$((passed + count))
}

progress() {
  local text=$1
  [[ -t 2 ]] && printf '\r\e[K%s' "$text" >&2
}

# Each is printed once, at the end of a run that has failed.
hint() {
  local text=$1 line
  line=$(say "hint: $text")
  [[ $hints == *"$line"* ]] || hints+=$line$'\n'
}

# For one that the lines of the cases would scroll out of sight.
warn_at_end() {
  local message=$1
  closing_warnings+=$(warn "$message" 2>&1)$'\n'
}

finish() {
  ((failed)) || hints=''
  printf %s "$closing_warnings" >&2
  printf '%s%d passed, %d failed\n' "$hints" "$passed" "$failed" || exit 2
  exit $((failed > 0))
}
