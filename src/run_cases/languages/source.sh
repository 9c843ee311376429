# shellcheck shell=bash
# Copies a solution file, and finds the function in it.
#
# Each folder here is a language. Its entry.sh has a function language_ENDING, which takes
# the steps in this file and in compile.sh, and sets $launcher.

readonly C_DEFINITION='@@ ?[(][^()]*[)][^;()]*[{]'
copy='' callee=''

copy_solution() {
  local ending=$1
  copy=$work/submitted.$ending
  LC_ALL=C awk -f "$parts/languages/marks.awk" <"$file" >"$copy" || die "cannot write in '$work'"
}

edit_copy() {
  local sed_arguments=("$@")
  LC_ALL=C sed -E "${sed_arguments[@]}" "$copy" >"$work/edited" && mv "$work/edited" "$copy"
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
}

# Sets $class, $full_name and $parameters. See definition.awk for them and for the settings.
find_definition() {
  local names=$1 settings=("${@:2}")
  LC_ALL=C awk -f "$parts/languages/definition.awk" names="$names" "${settings[@]}" - \
    <"$copy" >"$work/definition" || die "cannot read '$file'"
  { read -r class; read -r full_name; read -r parameters; } <"$work/definition"
}
