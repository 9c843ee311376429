#!/usr/bin/env bash
# A small judge; see --help. Keeps to bash 3.2 and the tools that macOS has.

# Started with sh, which may be dash, or bash in POSIX mode, it starts again in plain bash.
case ${BASH:-/bin/sh} in
  */sh) exec bash -- "$0" "$@" ;;
esac
# A caller's options arrive in SHELLOPTS. Left exported, it would hand ours on to every
# solution and tool that is a bash script, as pyenv's python3 is.
set -o nounset +o allexport +o errexit +o keyword +o monitor +o noclobber +o noglob +o pipefail +o posix
export -n SHELLOPTS

usage() {
  cat <<'END'
Usage: run_cases.sh [OPTIONS] FILE              judge a solution file
       run_cases.sh [OPTIONS] COMMAND [ARG...]  judge a program that reads stdin
       run_cases.sh [OPTIONS]                   build and judge this project's binary

FILE ends in .py, .cpp, .cc, .c, .java, .js, .ts, .go or .rs. If it defines stoneGameIX,
stone_game_ix, firstPlayerWins or first_player_wins, that is called, with LeetCode's
usual imports. Otherwise it is run as a program. If it passes the 25 cases, it is also
swept: always up to 7 stones, and up to 20 as far as about 10 seconds allow.
A COMMAND, or this project's binary, is swept only with --sweep.
To start a FILE as a COMMAND, by its own #! line, give: env ./FILE [ARG...]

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

case_folders=() sweep_stones='' time_limit=2

# Leaves what follows the options in $words.
parse_options() {
  local word
  while (($#)); do
    word=$1
    case $word in
      -h | --help) usage; exit ;;
      --cases=* | --sweep=* | --time-limit=*) set_option "${word%%=*}" "${word#*=}" ;;
      --cases | --sweep | --time-limit) set_option "$word" "${2-}"; shift ;;
      --) shift; break ;;
      -*) die "unknown option '$word' (see --help)" ;;
      *) break ;;
    esac
    shift
  done
  words=("$@")
  [[ $sweep_stones ]] || return
  ((${#case_folders[@]} == 0)) || die "--sweep replaces the cases, so it cannot go with --cases"
}

set_option() {
  local option=$1 value=$2
  local whole='^[1-9][0-9]{0,5}$' decimal='^[0-9]*[.]?[0-9]*$'
  case $option in
    --cases)
      [[ -d $value ]] || die "--cases takes a folder; found '$value'"
      case_folders+=("$value") ;;
    --sweep)
      [[ $value =~ $whole && $value -le 100000 ]] || die "--sweep takes 1 to 100000; found '$value'"
      sweep_stones=$value ;;
    --time-limit)
      [[ $value =~ $decimal && $value == *[1-9]* ]] || die "--time-limit takes seconds above 0; found '$value'"
      time_limit=$value ;;
  esac
}

main() {
  local index
  parse_options "$@"
  ignore_forced_colour
  trap_signals
  make_work_folder
  relay_ctrl_c
  set_limits
  if ((${#case_folders[@]})); then
    find_cases "${case_folders[@]}"
  elif [[ ! $sweep_stones ]]; then
    find_cases "$project/cases"
  fi
  prepare_command ${words[@]+"${words[@]}"} # Bash 3.2 takes an empty array for an unset one.
  for ((index = 0; index < ${#case_inputs[@]}; index++)); do
    judge "${case_inputs[index]}" "${case_answers[index]}"
    report_judged "${case_names[index]}" "${case_inputs[index]}"
    [[ $verdict == WA ]] && consult_rule "${case_inputs[index]}" "${case_answers[index]}"
  done
  if [[ $sweep_stones ]]; then
    sweep_instead_of_cases "$sweep_stones"
  elif ((${#case_folders[@]} == 0 && failed == 0)); then
    if [[ $file ]]; then
      sweep_after_cases
    elif ((${#words[@]})); then # A COMMAND.
      offer_sweep "$@"
    fi
  fi
  ((failed)) && check_environment
  finish
}

script=$0
[[ $script == /* || $script == ./* ]] || script=./$script
while [[ -L $script ]]; do
  target=$(readlink "$script")
  [[ $target == /* ]] || target=${script%/*}/$target
  script=$target
done
project=${script%/*}
parts=$project/src/run_cases
if [[ ! -d $parts ]]; then
  echo "error: src/run_cases is missing; run_cases.sh works only in its project, or through a link to it" >&2
  exit 2
fi

# Each file calls only those above it.
trap 'exit 2' ERR # Bash says which one it cannot read.
source "$parts/common.sh"
source "$parts/cases/find.sh"
source "$parts/cases/read.sh"
source "$parts/process/execute.sh"
source "$parts/process/setup.sh"
source "$parts/process/signals.sh"
source "$parts/process/driver.sh"
source "$parts/process/build.sh"
source "$parts/report/score.sh"
source "$parts/report/details.sh"
source "$parts/report/why.sh"
source "$parts/report/causes.sh"
source "$parts/judge/compare.sh"
source "$parts/judge/judge.sh"
source "$parts/languages/source.sh"
source "$parts/languages/callee.sh"
source "$parts/languages/compile.sh"
source "$parts/languages/c_and_cpp/look.sh"
source "$parts/languages/c_and_cpp/options.sh"
source "$parts/languages/c_and_cpp/compile.sh"
for entry in "$parts"/languages/*/entry.sh; do
  # shellcheck source=/dev/null
  source "$entry"
done
source "$parts/prepare/solution_file.sh"
source "$parts/prepare/command.sh"
source "$parts/sweep/progress.sh"
source "$parts/sweep/batch.sh"
source "$parts/sweep/sweep.sh"
trap - ERR

main "$@"
