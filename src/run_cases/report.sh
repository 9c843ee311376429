# shellcheck shell=bash
# Everything that is printed, and the score.

readonly DETAILED_FAILURES=3 MAX_SHOWN=500
passed=0 failed=0 hints=''

# Text from outside must not drive the terminal.
say() {
  printf '%s\n' "${1//[![:print:]]/?}"
}

warn() {
  say "warning: $1" >&2
}

die() {
  say "error: $1" >&2
  exit 2
}

progress() {
  [[ -t 2 ]] && printf '\r\e[K%s' "$1" >&2
}

hint() {
  [[ $hints == *"$1"* ]] || hints+="hint: $1"$'\n'
}

# Counts the verdict and prints its line, under name $1.
report() {
  local colour='' plain=''
  if [[ $verdict == AC ]]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
  if [[ -t 1 && -z ${NO_COLOR-} ]]; then
    [[ $verdict == AC ]] && colour=$'\e[32m' || colour=$'\e[31m'
    plain=$'\e[0m'
  fi
  printf '%s%-3s%s %3d.%03ds  ' "$colour" "$verdict" "$plain" $((millis / 1000)) $((millis % 1000)) || exit 2
  say "$1${reason:+ ($reason)}"
  [[ $verdict == AC || ! $details ]] || printf '%s\n' "$details"
}

# Prints the details of an early failure on input file $1, whose result is in file $2.
describe() {
  ((failed < DETAILED_FAILURES)) || return
  describe_input "$1"
  if [[ -s $work/diff && $(grep -c '' "$work/expected") -gt 1 ]]; then
    sed '1s/.*/answer & is the first to differ (- expected, + got)/' "$work/diff" | field diff
  else
    field expected <"$work/expected"
    if [[ -s $2 ]]; then field got <"$2"; else echo '(nothing)' | field got; fi
  fi
  [[ $callee ]] && field printed <"$work/stdout"
  field stderr <"$work/stderr"
}

describe_input() {
  if [[ $1 == "$work/list" ]]; then
    echo "    input:    $(<"$1")" # The sweep's list is in no file, so it is never cut.
  elif (($(wc -c <"$1") <= MAX_SHOWN && $(wc -l <"$1") <= 16)); then
    if [[ $callee ]]; then plain_text; else cat; fi <"$1" | field input
  else
    { say "$1"; calls_in "$1" | awk '/^[0-9]/ {
        for (i = 0; i < 3; i++) count[i] = 0
        for (i = 2; i <= NF; i++) count[($i % 3 + 3) % 3]++
        print $1 " stones: " count[0] " with remainder 0, " count[1] " with 1, " count[2] " with 2"
      }'; } | field input
  fi
}

# Prints an excerpt of stdin, if it holds anything, beside label $1.
field() {
  local label=$1: line
  LC_ALL=C tr '\0\t' '? ' | LC_ALL=C cut -b 1-$((4 * MAX_SHOWN + 1)) |
    COPY=$copy FILE=$file LC_ALL=C awk -f "$parts/excerpt.awk" |
    while LC_ALL=C IFS='' read -r line; do
      ((${#line} > MAX_SHOWN)) && line=${line:0:MAX_SHOWN}...
      printf '    %-10s' "$label"
      say "$line"
      label=''
    done
}

# Ends the run because the solution does not compile, or load ($1).
fail_to() {
  verdict=RE reason='' details=$(cat "$work/stdout" "$work/stderr" | field error)
  report "$file does not $1"
  finish
}

finish() {
  printf '%s%d passed, %d failed\n' "$hints" "$passed" "$failed" || exit 2
  exit $((failed > 0))
}
