#!/usr/bin/env bash
# A small judge; see --help. Keeps to bash 3.2 and the tools that macOS has.
set -u
shopt -s nullglob dotglob

usage() {
  cat <<'END'
Usage: run_cases.sh [OPTIONS] [--] [COMMAND [ARG...]]

Runs COMMAND with each case on stdin, and compares its stdout with the answer.
CRLF and a missing final line end do not count as differences.
Without COMMAND, builds this project's binary and runs that.

  --cases DIR           Use the NAME.in and NAME.out pairs in DIR
  --sweep N             Instead of the cases, try a list for every mix of remainders
                        with 1 to N stones, shortest first. Stop at the first failure
                        and explain its answer. Needs COMMAND and Rust
  --time-limit SECONDS  End COMMAND and its children after this long on one case
                        (default 2; fractions are allowed)
  -h, --help            Print this help

Verdicts: AC accepted; WA wrong answer; TLE time limit exceeded; RE runtime error,
which is a non-zero exit, or more than 10 MB on stdout or stderr.
The first three failures also show their input, diff and stderr.
Colour is used only on a terminal, and NO_COLOR turns it off.

Exit status: 0 all passed, 1 a case failed, 2 could not run.
END
}

readonly MAX_OUTPUT=10000000 MAX_SWEEP=100000 DETAILED_FAILURES=3
# Set in the command's environment, so that all its descendants carry it.
readonly TAG="RUN_CASES_$$_$RANDOM=1"

command=() cases='' sweep='' time_limit=2
job='' passed=0 failed=0 hints=''

# Text from outside must not drive the terminal.
say() {
  printf '%s\n' "${1//[![:print:]]/?}"
}

die() {
  say "error: $1" >&2
  exit 2
}

# ---- Setting up

parse_options() {
  while (($#)); do
    case $1 in
      -h | --help) usage; exit ;;
      --cases=* | --sweep=* | --time-limit=*) set_option "${1%%=*}" "${1#*=}" ;;
      --cases | --sweep | --time-limit) set_option "$1" "${2-}"; shift ;;
      --) shift; break ;;
      -*) die "unknown option '$1' (see --help)" ;;
      *) break ;;
    esac
    shift
  done
  (($#)) && command=("$@")
  [[ $sweep && $# == 0 ]] && die "--sweep needs a COMMAND to check"
  [[ $sweep && $cases ]] && die "--sweep replaces the cases, so it cannot go with --cases"
}

set_option() {
  local whole='^[1-9][0-9]{0,5}$' decimal='^[0-9]*[.]?[0-9]*$'
  case $1 in
    --cases)
      [[ -d $2 ]] || die "--cases takes a folder; found '$2'"
      cases=$2 ;;
    --sweep)
      [[ $2 =~ $whole && $2 -le $MAX_SWEEP ]] || die "--sweep takes 1 to $MAX_SWEEP; found '$2'"
      sweep=$2 ;;
    --time-limit)
      [[ $2 =~ $decimal && $2 == *[1-9]* ]] || die "--time-limit takes seconds above 0; found '$2'"
      time_limit=$2 ;;
  esac
}

find_project() {
  local script=$0 target
  while project=$(dirname -- "$script") && [[ -L $script ]]; do
    target=$(readlink -- "$script")
    [[ $target == /* ]] && script=$target || script=$project/$target
  done
}

find_cases() {
  local file
  for file in "$cases"/*.in "$cases"/*.out; do
    [[ -e ${file%.*}.in && -e ${file%.*}.out ]] || die "'$file' is half of an .in and .out pair"
    [[ -f $file && -r $file ]] || die "cannot read '$file'"
  done
  inputs=("$cases"/*.in)
  ((${#inputs[@]})) || die "no cases in '$cases'"
}

check_command() {
  local name=${command[0]}
  [[ -f $name && -x $name && $name == */* ]] && return
  [[ $name != */* && $(type -P -- "$name") ]] && return
  [[ -f $name && -x $name ]] && die "cannot start '$name': not on PATH; try './$name'"
  [[ -e $name ]] && die "cannot start '$name': not an executable file"
  die "cannot start '$name': not found"
}

# Sets $binary. Cargo is asked where it is, since many settings can move it.
build() {
  type -P cargo >/dev/null || die "cargo was not found; building this project needs Rust"
  cargo build --release --quiet --message-format=json-render-diagnostics \
    --manifest-path="$project/Cargo.toml" >"$work/build" || die "the build failed"
  binary=$(sed -n 's/.*"executable":"\(.*\)","fresh".*/\1/p' "$work/build" | sed 's/\\\(.\)/\1/g')
  [[ -x $binary ]] || die "cargo built no binary"
}

# ---- Running the command

# Runs the command on file $1. Sets $status, $seconds and $stopped_for,
# and fills $work/stdout and $work/stderr.
execute() {
  local TIMEFORMAT=%3R stdout_reader stderr_reader
  : >"$work/late"
  : >"$work/flooded"
  { time { start "$1"; wait "$job"; status=$?; } 2>/dev/null; } 2>"$work/time"
  kill_command
  # The output is whole once nothing holds the pipes. A child can hide for an instant in exec.
  while kill -0 "$stdout_reader" || kill -0 "$stderr_reader"; do kill_command; done
  stopped_for='' # Settled before the timer is killed, which can set it off.
  [[ -s $work/late ]] && stopped_for=lateness
  [[ -s $work/flooded ]] && stopped_for=flooding
  kill_helpers
  job=''
  seconds=$(tail -n 1 "$work/time")
} 2>/dev/null # Bash would announce every job that is killed.

start() {
  set -m # Each job gets a process group, to be killed as one.
  { export "${TAG?}"; exec -- "${command[@]}"; } >"$work/stdout.pipe" 2>"$work/stderr.pipe" <"$1" &
  job=$!
  capture stdout &
  stdout_reader=$!
  capture stderr &
  stderr_reader=$!
  LC_ALL=C sleep "$time_limit" | time_out &
  set +m
}

# Caps a stream through a pipe; ulimit would cap every file that the command writes.
capture() {
  head -c $((MAX_OUTPUT + 1)) >"$work/$1" <"$work/$1.pipe"
  (($(wc -c <"$work/$1") > MAX_OUTPUT)) || return
  echo >"$work/flooded"
  kill_command
}

# Acts when its stdin closes.
time_out() {
  read -r
  echo >"$work/late"
  kill_command
  sleep 1 # Only a process out of our reach can hold the pipes open this long.
  kill -KILL -- "-$stdout_reader" "-$stderr_reader"
}

kill_command() {
  local file strays
  [[ $job ]] && kill -KILL -- "-$job"
  # Where there is a /proc, the tag finds the children that left the process group.
  while strays=$(grep -l "$TAG" /dev/null /proc/[0-9]*/environ); [[ $strays ]]; do
    for file in $strays; do kill -KILL "${file//[!0-9]/}"; done
  done
}

kill_helpers() {
  local leader
  for leader in $(jobs -p); do kill -KILL -- "-$leader"; done
  wait
  jobs >/dev/null # Takes the notices that bash would otherwise print later.
}

clean_up() {
  trap '' HUP INT QUIT PIPE TERM
  kill_helpers
  kill_command
  rm -rf -- "$work"
} 2>/dev/null

# ---- Judging

normalize() {
  LC_ALL=C awk '{ sub(/\r$/, ""); print }'
}

# Judges input file $1 against answer file $2. Sets $verdict and $reason.
judge() {
  execute "$1"
  ((passed + failed == 0)) && die_unless_started
  normalize <"$2" >"$work/expected" || die "cannot write in '$work'"
  normalize <"$work/stdout" >"$work/actual"
  verdict=AC reason=''
  if [[ $stopped_for == flooding ]]; then
    verdict=RE reason='more than 10 MB of output'
  elif [[ $stopped_for == lateness ]]; then
    verdict=TLE
    ((status)) || reason='it exited, but its output stayed open'
  elif ((status)); then
    verdict=RE reason="exit status $status"
    ((status > 128)) && reason+=$(kill -l "$status" 2>/dev/null | sed 's/^/, SIG/')
  elif ! cmp -s "$work/expected" "$work/actual"; then
    verdict=WA
    find_hint
  fi
  if [[ $verdict == AC ]]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
}

# A missing interpreter or a foreign binary shows only now: bash and env
# then complain on stderr and exit with 126 or 127.
die_unless_started() {
  local complaint
  [[ $status == 12[67] && -s $work/stderr && ! -s $work/stdout ]] || return
  complaint=$(head -n 1 "$work/stderr" | cut -b 1-1000)
  die "cannot start '${command[0]}': ${complaint#"$0": *line *: }"
}

find_hint() {
  local hint
  if [[ ! -s $work/actual ]]; then
    hint='no output; a function needs a few lines that read stdin and print (see the README)'
  elif diff -i "$work/expected" "$work/actual" >/dev/null; then
    hint='only the letter case is wrong; print true or false in lower case'
  elif diff -wB "$work/expected" "$work/actual" >/dev/null; then
    hint='only the white space is wrong; look for stray spaces and blank lines'
  else
    return
  fi
  [[ $hints == *"$hint"* ]] || hints+="hint: $hint"$'\n'
}

# ---- Reporting

# Prints the verdict's line under name $1, and for an early failure the details of input $2.
report() {
  local colour='' plain=''
  if [[ -t 1 && -z ${NO_COLOR-} ]]; then
    [[ $verdict == AC ]] && colour=$'\e[32m' || colour=$'\e[31m'
    plain=$'\e[0m'
  fi
  printf '%s%-3s%s %7ss  ' "$colour" "$verdict" "$plain" "$seconds" || exit 2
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

# ---- The two kinds of run

run_cases() {
  local input name
  for input in "${inputs[@]}"; do
    name=${input##*/}
    judge "$input" "${input%.in}.out"
    report "${name%.in}" "$input"
  done
}

run_sweep() {
  local size answer list total=$(((sweep + 1) * (sweep + 2) * (sweep + 3) / 6 - 1))
  for ((size = 1; size <= sweep && failed == 0; size++)); do
    awk -v size="$size" -f "$project/src/sweep.awk" >"$work/lists" || die "cannot write the lists"
    "$binary" --strict <"$work/lists" >"$work/answers" || die "cannot answer the lists"
    paste "$work/answers" "$work/lists" >"$work/pairs" || die "cannot write in '$work'"
    while ((failed == 0)) && read -r answer list; do
      ((passed)) && progress "$passed of $total lists passed"
      echo "$list" >"$work/list"
      echo "$answer" >"$work/answer"
      judge "$work/list" "$work/answer"
    done <"$work/pairs"
  done
  progress ''
  ((failed)) || return
  report "list $((passed + 1)) of $total" "$work/list"
  cat "$work/list"
  "$binary" --explain <"$work/list"
}

main() {
  parse_options "$@"
  find_project
  [[ $sweep ]] || { cases=${cases:-$project/cases}; find_cases; }
  ((${#command[@]})) && check_command

  work=$(mktemp -d "${TMPDIR:-/tmp}/run_cases.XXXXXX") || die "cannot make a temporary folder"
  trap clean_up EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 131' QUIT
  trap 'exit 143' TERM
  mkfifo "$work/stdout.pipe" "$work/stderr.pipe" || die "cannot make pipes in '$work'"

  [[ $sweep || ${#command[@]} == 0 ]] && build
  ((${#command[@]})) || command=("$binary")
  if [[ $sweep ]]; then run_sweep; else run_cases; fi
  printf '%s%d passed, %d failed\n' "$hints" "$passed" "$failed" || exit 2
  ((failed == 0))
}

main "$@"
