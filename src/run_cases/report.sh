# shellcheck shell=bash
# Everything that is printed.

# Text from outside must not drive the terminal.
say() {
  printf '%s\n' "${1//[![:print:]]/?}"
}

die() {
  say "error: $1" >&2
  exit 2
}

# Prints the verdict's line under name $1, and for an early failure the details of input $2.
report() {
  local colour='' plain=''
  if [[ -t 1 && -z ${NO_COLOR-} ]]; then
    [[ $verdict == AC ]] && colour=$'\e[32m' || colour=$'\e[31m'
    plain=$'\e[0m'
  fi
  printf '%s%-3s%s %3d.%03ds  ' "$colour" "$verdict" "$plain" $((millis / 1000)) $((millis % 1000)) || exit 2
  say "$1${reason:+ ($reason)}"
  [[ $verdict != AC && $failed -le $DETAILED_FAILURES ]] || return
  excerpt input <"$2"
  diff -a "$work/expected" "$work/actual" | excerpt 'diff (< expected, > got)'
  excerpt stderr <"$work/stderr"
}

# Shows the first lines of stdin under title $1, and the last, where a traceback has its cause.
excerpt() {
  local line
  LC_ALL=C tr '\0\t' '? ' | LC_ALL=C cut -b 1-101 | normalize | LC_ALL=C awk -v title="$1" '
    NR == 1 { print title ":" }
    { last = "  " (length($0) > 100 ? substr($0, 1, 97) "..." : $0) }
    NR <= 4 { print last }
    END { if (NR > 5) print "  ..."; if (NR > 4) print last }
  ' | while LC_ALL=C IFS='' read -r line; do say "    $line"; done
}

progress() {
  [[ -t 2 ]] && printf '\r\e[K%s' "$1" >&2
}
