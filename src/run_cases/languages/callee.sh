# shellcheck shell=bash
# Finds the function to call in the copy of a solution file. See definition.awk for the settings.

callee=''

# Sets $callee and $callee_name, its last part, and says how the file will be run.
find_callee() {
  local settings=("$@")
  find_definition "$FUNCTIONS" "${settings[@]}"
  callee=$full_name callee_name=${full_name##*[.:]}
  if [[ $callee ]]; then
    say "calling $callee in $file"
  else
    say "running $file as a whole program: it defines none of ${FUNCTIONS// /, }"
  fi
  if [[ $others ]]; then
    say "not calling $others: the outermost class called Solution is chosen, then LeetCode's name, then the first"
  fi
  [[ $callee ]] || hint_if_near_miss "${settings[@]}"
}

# The same where a file is loaded, not compiled, so that its driver can try each guess.
# Launch is the function that sets $launcher for the $callee.
find_callee_with_driver() {
  local launch=$1 settings=("${@:2}") reached=' ' guesses
  look_for "$FUNCTIONS" "${settings[@]}" lists_guesses=1 >"$work/guesses"
  while read -r -a guesses; do
    for callee in "${guesses[@]}"; do
      "$launch"
      driver_reaches_callee || continue
      reached+="$callee "
      break
    done
  done <"$work/guesses"
  find_callee "${settings[@]}" reached="$reached"
  "$launch"
}

driver_reaches_callee() {
  cat "$copy" >"$work/unloaded" || die "cannot write in '$work'"
  make_calls /dev/null wait_out_limit "${launcher[@]}"
  mv "$work/unloaded" "$copy" # The driver may have edited it.
  # One that cannot take the list is more likely a program's helper.
  [[ -s $work/returned ]] && ! grep -q '^driver[.]call' "$work/stderr"
}

# Looks for a function whose name differs from a wanted one only in case or underscores.
hint_if_near_miss() {
  local settings=("$@") pair spellings names
  for pair in 'stoneGameIX or stone_game_ix' 'firstPlayerWins or first_player_wins'; do
    spellings=$(printf %s "${pair%% *}" | sed 's/./&_*/g')
    names=$(LC_ALL=C grep -aEiow "_*$spellings" "$work/code" | grep -vxE "${pair/ or /|}" | LC_ALL=C sort -u | tr '\n' ' ')
    [[ $names ]] || continue
    find_definition "$names" "${settings[@]}"
    # A constructor has the name of its class.
    [[ ${full_name##*[.:]} == "${class##*[.:]}" ]] && continue
    hint "$file defines ${full_name##*[.:]}; to have it called, name it $pair"
  done
}

# Sets $class, $full_name, $parameters, $lines and $others.
find_definition() {
  local names=$1 settings=("${@:2}")
  look_for "$names" "${settings[@]}" >"$work/definition"
  {
    read -r class
    read -r full_name
    read -r parameters
    read -r lines
    read -r others
  } <"$work/definition"
}

look_for() {
  local names=$1 settings=("${@:2}")
  LC_ALL=C awk -f "$parts/languages/nesting.awk" -f "$parts/languages/definition.awk" \
    names="$names" "${settings[@]}" - <"$work/code" || die "cannot write in '$work'"
}
