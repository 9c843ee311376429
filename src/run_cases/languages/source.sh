# shellcheck shell=bash
# Copies a solution file, finds the function in it, and edits the copy.
#
# Each folder here is a language. Its entry.sh has a function language_ENDING, which takes
# the steps in this file and in compile.sh, and sets $launcher.

# Patterns that several languages share. First, kinds of comment and string:
readonly BLOCK_COMMENT='/[*]([^*]|[*]+[^*/])*[*]+/'
SLASH_COMMENTS=('//[^\n]*' "$BLOCK_COMMENT")
readonly DOUBLE_QUOTED='"([^"\\\n]|\\.)*"'
readonly SINGLE_QUOTED="'([^'\\\\\\n]|\\\\.)*'"
readonly TRIPLE_QUOTED='"""("?"?([^"\\]|\\.))*"""'
# Exactly one character, so that a lifetime or 10'000 opens nothing.
readonly CHARACTER="'([^'\\\\\\n]|\\\\[^\\n][^'\\n]*|[^ -~\\n]+)'"
# Then, for definition.awk:
readonly PARAMETERS='[(]([^()]|[(][^()]*[)])*[)]'
readonly C_DEFINITION="@@ ?${PARAMETERS}[^;(){}=]*[{]"

copy='' callee=''

# Takes a pattern for each kind of comment and string that the language has: its noise.
copy_solution() {
  local ending=$1 kinds=("${@:2}")
  copy=$work/submitted.$ending
  noise=$(printf '%s\n' "${kinds[@]}")
  LC_ALL=C awk -f "$parts/languages/marks.awk" <"$file" >"$copy" || die "cannot write in '$work'"
  blank_noise
}

# All decisions about the copy are made from $work/code, so that its noise changes none.
blank_noise() {
  NOISE=$noise LC_ALL=C awk -f "$parts/languages/blank.awk" <"$copy" >"$work/code" || die "cannot read '$file'"
}

# In the pattern, a space is any white space.
has_code() {
  local pattern=$1
  LC_ALL=C tr -s ' \t\n' ' ' <"$work/code" | LC_ALL=C grep -aEq -- "$pattern"
}

# See replace.awk for the settings.
replace_code() {
  local settings=("$@")
  filter_copy env CODE="$work/code" awk -f "$parts/languages/replace.awk" "${settings[@]}" -
}

filter_copy() {
  local filter=("$@")
  LC_ALL=C "${filter[@]}" <"$copy" >"$work/edited" || die "cannot write in '$work'"
  mv "$work/edited" "$copy"
  blank_noise
}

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
    say "not calling $others: the one in a class called Solution is chosen, else the first"
  fi
}

# Sets $class, $full_name, $parameters and $others. See definition.awk for them and the settings.
find_definition() {
  local names=$1 settings=("${@:2}")
  LC_ALL=C awk -f "$parts/languages/definition.awk" names="$names" "${settings[@]}" - \
    <"$work/code" >"$work/definition" || die "cannot read '$file'"
  {
    read -r class
    read -r full_name
    read -r parameters
    read -r others
  } <"$work/definition"
}
