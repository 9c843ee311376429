# shellcheck shell=bash
# Finds the function to call in the copy of a solution file. See definition.awk for the settings.

callee=''

# Sets $callee too, and says how the file will be run.
find_callee() {
  local settings=("$@")
  find_definition "$FUNCTIONS" "${settings[@]}"
  callee=$full_name
  if [[ $callee ]]; then
    say "calling $callee in $file"
  else
    say "running $file as a whole program: it defines none of ${FUNCTIONS// /, }"
  fi
  if [[ $others ]]; then
    say "not calling $others: the outermost class called Solution is chosen, then LeetCode's name, then the first"
  fi
}

# The same where a file is loaded, not compiled, so that its driver can try each guess.
# Launch is the function that sets $launcher for the $callee.
find_callee_with_driver() {
  local launch=$1 settings=("${@:2}") reached=' '
  look_for "$FUNCTIONS" "${settings[@]}" lists_guesses=1 >"$work/guesses"
  cat "$copy" >"$work/unloaded" # A driver may edit the copy.
  while read -r callee; do
    "$launch"
    make_calls /dev/null wait_out_limit "${launcher[@]}"
    ((status == 0)) && reached+="$callee "
    cat "$work/unloaded" >"$copy" || die "cannot write in '$work'"
  done <"$work/guesses"
  find_callee "${settings[@]}" reached="$reached"
  "$launch"
}

# Sets $class, $full_name, $parameters and $others.
find_definition() {
  local names=$1 settings=("${@:2}")
  look_for "$names" "${settings[@]}" >"$work/definition"
  {
    read -r class
    read -r full_name
    read -r parameters
    read -r others
  } <"$work/definition"
}

look_for() {
  local names=$1 settings=("${@:2}")
  LC_ALL=C awk -f "$parts/languages/nesting.awk" -f "$parts/languages/definition.awk" \
    names="$names" "${settings[@]}" - <"$work/code" || die "cannot write in '$work'"
}
