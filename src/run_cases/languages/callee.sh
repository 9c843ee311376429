# shellcheck shell=bash
# Finds the function to call in a solution file. The way from the file to the answer:
#
# 1. source.sh copies the lines that count. $work/code is that copy with its noise blanked: its
#    comments and strings. In C and C++, c_and_cpp/look.sh then blanks the directives too or,
#    where those may mislead, makes $work/code from the preprocessor's view instead.
# 2. A language's entry gives find_callee its patterns. With them, definition.awk lists the
#    definitions of the $FUNCTIONS, and nesting.awk says in which class or body each stands.
# 3. Python's and Node's entries go through find_callee_with_driver, which first has the driver
#    try each guess at a definition's full name (the protocol is in process/driver.sh).
# 4. definition.awk chooses among those that count. With none, the file is a program. One inside
#    a body counts only if the driver reached it or, with no driver to ask, if the look is in
#    doubt: the braces do not balance, or the file has neither a main nor another definition.

# Where a method's driver makes an instance, a class that refuses fails the call too.
readonly MAKEABLE_CLASS=', in a class that can be made without arguments'

callee='' class_demand=''

# Sets $callee and $callee_name, its last part, and says how the file will be run.
find_callee() {
  local settings=("$@") names=${FUNCTIONS// /, }
  find_definition "$FUNCTIONS" "${settings[@]}"
  callee=$full_name callee_name=${full_name##*[.:]}
  if [[ ! $callee ]]; then
    say "running $file as a whole program: it defines none of $names${has_marks:+ between its marks}"
    hint_if_near_miss "${settings[@]}"
    return
  fi
  say "calling $callee in $file"
  [[ $replaced ]] && say "not calling $replaced"
  [[ $rivals ]] &&
    say "not calling $rivals: the outermost class called Solution is chosen, then by name ($names), then the first"
}

# Launch is a function that sets $launcher for a full name, or with an empty one for a program.
find_callee_with_driver() {
  local launch=$1 settings=("${@:2}") reached='' guesses guess
  look_for "$FUNCTIONS" "${settings[@]}" lists_guesses=1 >"$work/guesses"
  while read -r -a guesses; do
    for guess in "${guesses[@]}"; do
      driver_reaches "$launch" "$guess" || continue
      reached+=" $guess"
      break
    done
  done <"$work/guesses"
  find_callee "${settings[@]}" was_asked=1 reached="$reached"
  "$launch" "$callee"
}

driver_reaches() {
  local launch=$1 guess=$2
  "$launch" "$guess"
  cat "$copy" >"$work/unloaded" || die "cannot write in '$work'"
  make_calls /dev/null wait_out_limit "${launcher[@]}"
  mv "$work/unloaded" "$copy" # The driver may have edited it.
  [[ -s $work/returned ]] || return
  # One that cannot take the list is more likely a program's helper.
  ! grep -q '^driver[.]call' "$work/stderr"
}

# Looks for a function whose name differs from a wanted one only in case or underscores.
hint_if_near_miss() {
  local settings=("$@") camel snake spellings names
  tr ' ' '\n' <<<"$FUNCTIONS" >"$work/wanted"
  while read -r camel && read -r snake; do
    spellings=$(printf %s "$camel" | sed 's/./&_*/g')
    names=$(LC_ALL=C grep -aEiow "_*$spellings" "$work/code" | grep -vxE "$camel|$snake" | LC_ALL=C sort -u | tr '\n' ' ')
    [[ $names ]] || continue
    find_definition "$names" "${settings[@]}"
    # A constructor has the name of its class.
    [[ ${full_name##*[.:]} == "${class##*[.:]}" ]] && continue
    hint "$file defines ${full_name##*[.:]}; to have it called, name it $camel or $snake"
  done <"$work/wanted"
}

# Sets $class, $full_name, $parameters, $lines, $rivals and $replaced, as definition.awk
# describes them. All are empty if none of the names is defined.
find_definition() {
  local names=$1 settings=("${@:2}")
  look_for "$names" "${settings[@]}" >"$work/definition"
  {
    read -r class
    read -r full_name
    read -r parameters
    read -r lines
    read -r rivals
    read -r replaced
  } <"$work/definition"
}

look_for() {
  local names=$1 settings=("${@:2}")
  LC_ALL=C awk -f "$parts/languages/nesting.awk" -f "$parts/languages/definition.awk" \
    names="$names" "${settings[@]}" - <"$work/code" || die "cannot write in '$work'"
}
