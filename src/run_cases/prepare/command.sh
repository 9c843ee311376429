# shellcheck shell=bash
# Turns the words after the options into the $command to judge.

readonly OTHER_SOURCE='[.](h|hpp|cxx|mjs|cjs|kt|rb|cs|swift|php|scala|dart|hs|lua|ex|erl|rkt)$'

prepare_command() {
  local first_word=${1-}
  command=("$@")
  if ((${#command[@]} == 0)); then
    build_binary
    command=("$binary")
  elif is_solution_file "$first_word"; then
    ((${#command[@]} == 1)) || die "found '${command[1]}' after the file; give one file at a time, and options go first (see --help)"
    prepare_solution_file "$first_word"
  else
    check_program "$first_word"
  fi
}

is_solution_file() {
  local word=$1
  [[ -f $word && $word == *.* ]] && declare -F "language_${word##*.}" >/dev/null
}

check_program() {
  local word=$1 path=$1
  [[ $word == */* ]] || path=$(type -P -- "$word") # It may not be executable.
  [[ -x $path && ! $path -ef $word ]] && return # A command elsewhere on PATH may have any ending.
  can_start "$path" && return
  [[ -f $word && $word =~ $OTHER_SOURCE ]] && die "cannot start '$word': $(advice_on_endings)"
  [[ -f $word && -x $word ]] && die "cannot start '$word': not on PATH; try './$word'"
  [[ -e $word || -e $path ]] && die "cannot start '$word': not an executable file; $(advice_on_endings)"
  die "cannot start '$word': not found"
}

# Some drives, such as Windows' in WSL, show every file as executable, so source text needs a #! too.
can_start() {
  local path=$1
  [[ -f $path && -x $path ]] || return
  [[ ! $path =~ $OTHER_SOURCE || $(head -c 2 <"$path" | LC_ALL=C tr -d '\0') == '#!' ]]
}

advice_on_endings() {
  local endings
  endings=$(declare -F | sed -n 's/^declare -f language_/./p' | paste -s -d ' ' -)
  echo "a solution file ends in one of $endings; for another language, give the command that runs it"
}
