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

readonly MAX_SWEEP=100000 DETAILED_FAILURES=3

command=() cases='' sweep='' time_limit=2
passed=0 failed=0 hints=''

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

run_cases() {
  local input name
  for input in "${inputs[@]}"; do
    name=${input##*/}
    judge "$input" "${input%.in}.out"
    report "${name%.in}" "$input"
  done
}

main() {
  parse_options "$@"
  [[ $sweep ]] || { cases=${cases:-$project/cases}; find_cases; }
  ((${#command[@]})) && check_command

  prepare_to_run

  [[ $sweep || ${#command[@]} == 0 ]] && build
  ((${#command[@]})) || command=("$binary")
  if [[ $sweep ]]; then run_sweep; else run_cases; fi
  printf '%s%d passed, %d failed\n' "$hints" "$passed" "$failed" || exit 2
  ((failed == 0))
}

find_project
parts=$project/src/run_cases
source "$parts/cases.sh"
source "$parts/solution.sh"
source "$parts/process.sh"
source "$parts/judge.sh"
source "$parts/report.sh"
source "$parts/sweep.sh"
main "$@"
