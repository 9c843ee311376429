#!/usr/bin/env bash
# A small judge; see --help. Keeps to bash 3.2 and the tools that macOS has.
set -u

usage() {
  cat <<'END'
Usage: run_cases.sh [OPTIONS] FILE              judge a solution file
       run_cases.sh [OPTIONS] COMMAND [ARG...]  judge a program that reads stdin
       run_cases.sh [OPTIONS]                   build and judge this project's binary

FILE ends in .py, .cpp, .cc, .c, .java, .js or .rs. If it defines stoneGameIX,
stone_game_ix, firstPlayerWins or first_player_wins, that is called, with LeetCode's
usual imports. Otherwise it is run as a program. If it passes the 25 cases, it is
also swept up to 20 stones, for at most about 10 seconds.

  --cases DIR           Instead, use each NAME.in with its NAME.out or NAME.ans, in DIR
                        and its subfolders. May be given more than once
  --sweep N             Instead, try a list for every mix of remainders with 1 to N
                        stones, shortest first, and stop at the first failure
  --time-limit SECONDS  The limit for one case or list (default 2; fractions are allowed)
  -h, --help            Print this help

Verdicts: AC accepted; WA wrong answer (white space never counts); TLE out of time;
RE a crash, a non-zero exit, or a program's output beyond 10 MB.
The first three failures are shown in detail. NO_COLOR turns colour off.

Exit status: 0 all passed, 1 the solution failed, 2 could not run.
END
}

folders=() sweep='' time_limit=2

# Leaves the words after the options in $command.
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
  command=("$@")
  [[ $sweep && $# == 0 ]] && die "--sweep needs a FILE or COMMAND to check"
  [[ $sweep && ${#folders[@]} != 0 ]] && die "--sweep replaces the cases, so it cannot go with --cases"
}

set_option() {
  local whole='^[1-9][0-9]{0,5}$' decimal='^[0-9]*[.]?[0-9]*$'
  case $1 in
    --cases)
      [[ -d $2 ]] || die "--cases takes a folder; found '$2'"
      folders+=("$2") ;;
    --sweep)
      [[ $2 =~ $whole && $2 -le 100000 ]] || die "--sweep takes 1 to 100000; found '$2'"
      sweep=$2 ;;
    --time-limit)
      [[ $2 =~ $decimal && $2 == *[1-9]* ]] || die "--time-limit takes seconds above 0; found '$2'"
      time_limit=$2 ;;
  esac
}

main() {
  local index
  parse_options "$@"
  prepare_to_run
  if ((${#folders[@]})); then find_cases "${folders[@]}"; elif [[ ! $sweep ]]; then find_cases "$project/cases"; fi
  prepare_solution
  for ((index = 0; index < ${#inputs[@]}; index++)); do
    judge "${inputs[index]}" "${answers[index]}"
    report "${names[index]}"
  done
  if [[ $sweep ]]; then
    sweep_instead_of_cases
  elif [[ $file && ${#folders[@]} == 0 && $failed == 0 ]]; then
    sweep_after_cases
  fi
  finish
}

script=$0
while project=$(dirname -- "$script") && [[ -L $script ]]; do
  script=$(readlink -- "$script")
  [[ $script == /* ]] || script=$project/$script
done
[[ $project == [./]* ]] || project=./$project
parts=$project/src/run_cases
for part in {cases,solution,file,languages,process,judge,report,sweep}.sh {calls,compare,definition,excerpt,sweep}.awk; do
  [[ -r $parts/$part ]] && continue
  echo "error: src/run_cases/$part is missing; run_cases.sh works only in its project, or through a link to it" >&2
  exit 2
done
source "$parts/cases.sh"
source "$parts/solution.sh"
source "$parts/file.sh"
source "$parts/languages.sh"
source "$parts/process.sh"
source "$parts/judge.sh"
source "$parts/report.sh"
source "$parts/sweep.sh"
main "$@"
