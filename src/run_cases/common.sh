# shellcheck shell=bash
# What all parts share. A part is a folder here, or the entry script. A file calls only
# functions of the files that run_cases.sh sources before it.
#
# These are all the variables and work files that cross parts. Only the writer changes one.
#
#   Name            Writer     Meaning
#   $project        entry      the folder of run_cases.sh
#   $parts          entry      this folder
#   $time_limit     entry      seconds for one case or list
#   $case_names     cases      for each case, its name,
#   $case_inputs    cases      its input file,
#   $case_answers   cases      and its answer file
#   $work           process    a folder that is removed however the script ends
#   $stack_kb       process    the size of a program's stack
#   $binary         process    this project's binary, once built
#   $status         process    of the last process: its exit status,
#   $millis         process    how long it ran,
#   $stopped_for    process    why it was killed (lateness, flooding, or nothing),
#   $work/stdout    process    what it printed,
#   $work/stderr    process    its error text,
#   $work/returned  process    and, if it was a driver, a line for each call that returned
#   $failed         report     how many cases have failed
#   $verdict        judge      of the last run judged: AC, WA, RE or TLE,
#   $reason         judge      any words to go with that,
#   $work/expected  judge      the tokens of its answer file,
#   $work/diff      judge      and the number of the first wrong one, then a diff; or nothing
#   $copy           languages  the solution file as it is compiled, with the same line numbers
#   $callee         languages  the full name of its function; empty for a program
#   $has_marks      languages  set if only the lines between an editor plugin's marks count
#   $signature      languages  how the function must be declared,
#   $class_demand   languages  and any words on its class, to follow that in a hint
#   $missing_import languages  a pattern for the errors, on one line, of an import that is not there
#   $error_headline languages  a pattern for the first line of an error
#   $error_filter   languages  an awk file that tidies its error text, if that needs one
#   $has_raw_memory languages  set if memory can be read before it is set
#   $launcher       languages  the words that run it, or its driver
#   $file           prepare    the solution file as it was named; empty for a COMMAND
#   $beside         prepare    its folder
#   $command        prepare    the words that run what is judged
#   $work/list      sweep      the list being tried

# A constant overwrites the user's variable of its name, for a COMMAND too, so none has a name
# that people export, such as JAVA or TAG.

# Best first, and each in both spellings.
readonly FUNCTIONS='stoneGameIX stone_game_ix firstPlayerWins first_player_wins'

# Text from outside must not drive the terminal.
say() {
  local text=$1
  printf '%s\n' "${text//[![:print:]]/?}"
}

warn() {
  local message=$1
  say "warning: $message" >&2
}

die() {
  local message=$1
  say "error: $message" >&2
  exit 2
}

# Short enough to quote in a message.
first_line() {
  head -n 1 | LC_ALL=C tr -d '\0' | LC_ALL=C cut -b 1-1000
}

need() {
  local what_to_install=$1 tools=("${@:2}") tool
  for tool in "${tools[@]}"; do
    [[ -x $(type -P "$tool") ]] || die "$tool was not found; install $what_to_install"
  done
}
