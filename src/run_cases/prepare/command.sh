# shellcheck shell=bash
# Turns the words after the options into the $command to judge.

prepare_command() {
  local first_word=${1-}
  command=("$@")
  if ((${#command[@]} == 0)); then
    build_binary
    command=("$binary")
  elif is_named_script "$first_word"; then
    return
  elif is_solution_file "$first_word"; then
    ((${#command[@]} == 1)) || die "found '${command[1]}' after the file; give one file at a time, and options go first (see --help)"
    prepare_solution_file "$first_word"
  else
    check_program "$first_word"
  fi
}

# Such a file is a COMMAND, whatever its ending.
is_named_script() {
  local word=$1
  [[ $word == */* && -f $word && -x $word ]] || return
  [[ $(head -c 2 <"$word" | LC_ALL=C tr -d '\0') == '#!' ]]
}

is_solution_file() {
  local word=$1
  [[ -f $word && $word == *.* ]] && declare -F "language_${word##*.}" >/dev/null
}

check_program() {
  local word=$1
  local other_language='[.](kt|rb|cs|swift|php|scala|dart|hs|lua|ex|erl|rkt)$'
  local advice="for a language that --help does not list, give the command that runs it"
  [[ -f $word && $word =~ $other_language ]] && die "cannot start '$word': $advice"
  [[ -f $word && -x $word && $word == */* ]] && return
  [[ $word != */* && $(type -P -- "$word") ]] && return
  [[ -f $word && -x $word ]] && die "cannot start '$word': not on PATH; try './$word'"
  [[ -e $word ]] && die "cannot start '$word': not an executable file; $advice"
  die "cannot start '$word': not found"
}
