# shellcheck shell=bash
# Prepares the look for a C or C++ function: the pattern to look with, and the code to look at.

# A backslash at the end of a line continues it, in a // comment too.
readonly CONTINUATION='\\\n' REST_OF_LINE='([^\n\\]|\\.)*'
C_COMMENTS_AND_STRINGS=("//$REST_OF_LINE" "$BLOCK_COMMENT" "$DOUBLE_QUOTED" "$CHARACTER")
readonly DIRECTIVE="#$REST_OF_LINE"
readonly ANY_FUNCTION="(${FUNCTIONS// /|})"
# Macros may nest brackets deeply, and add more: `@@(int n __attribute__((unused))) noexcept(true) {`.
# Those after a single colon are a constructor's initialisers.
readonly BRACKETED="[(]([^()]|[(]([^()]|[(]([^()]|$PARAMETERS)*[)])*[)])*[)]"
readonly EXPANDED_DEFINITION="$DEFINED_NAME ?($BRACKETED([^;(){}=:]|::)*)*${BRACKETED}[^;(){}=]*[{]"

# Directives are blanked too, since a macro may hold half a block. That takes a second pass: one
# pattern for a directive with its comments and strings matches in several ways, and Apple's sed
# then prefers it to the comment or string that a # stands in.
copy_c_solution() {
  local ending=$1 comments_and_strings=("${@:2}")
  copy_solution "$ending" "${comments_and_strings[@]}"
  # A comment or string carries a directive past the end of its line, so such a line gets a
  # backslash. $CONTINUATION erases those that no directive takes.
  blank_marked "$work/with_directives" continues_lines=yes
  blank "$work/with_directives" "$work/code" "$DIRECTIVE" "$CONTINUATION"
}

# Sets $c_definition. The wider pattern could take a program's helper for the function, so a file
# with a main gets it only if a wanted name, be it an initialiser's, has plain brackets and a body.
choose_c_definition() {
  local main_function=' main ?[(]' name_with_body=$ANY_FUNCTION$UP_TO_BODY
  if has_code "$main_function" && ! has_code "$name_with_body"; then
    c_definition=$C_DEFINITION
  else
    c_definition=$EXPANDED_DEFINITION
  fi
}

# Only the preprocessor knows which branch of an #if counts, and where a macro puts its braces.
# Its view replaces the text in $work/code if it has the function, under either standard, or else
# if the file is a program. It reads the file as a function is compiled, inside the driver.
look_past_directives() {
  local driver=$1 standards=("$2" "$3") compiler=("${@:4}") standard working_standard=''
  local preprocessor=("${compiler[@]}" -E -w -O1 -iquote "$work" -iquote "$beside" "$driver" -o "$work/preprocessed")
  has_misleading_directive || return
  : >"$work/driver.call"
  for standard in "${standards[@]}"; do
    take_view "${preprocessor[@]}" "$standard" || continue
    working_standard=$standard
    names_function "$work/view" && break
  done
  [[ $working_standard ]] || return
  if names_function "$work/view" || is_program "${preprocessor[@]}" "$working_standard"; then
    mv "$work/view" "$work/code"
  fi
}

has_misleading_directive() {
  LC_ALL=C grep -aqE '^[[:blank:]]*#[[:blank:]]*(if|define.*[{}])' "$work/with_directives"
}

# Puts the file's own lines, preprocessed and with their noise blanked, in $work/view.
take_view() {
  local preprocessor=("$@")
  # Without this option, which clang lacks, GCC respells a name that is not ASCII.
  if ! succeeds "${preprocessor[@]}" -fno-extended-identifiers; then
    succeeds "${preprocessor[@]}" || return
  fi
  LC_ALL=C awk -f "$parts/languages/c_and_cpp/own_lines.awk" <"$work/preprocessed" >"$work/own_lines" ||
    die "cannot write in '$work'"
  blank "$work/own_lines" "$work/view" "${noise[@]}"
  blank "$work/view" "$work/view" "$DIRECTIVE" # A raw string with a delimiter may still hold a #.
}

names_function() {
  local code=$1
  LC_ALL=C grep -aqwE "$ANY_FUNCTION" "$code"
}

# For a file whose view lacks the function.
is_program() {
  local preprocessor=("$@")
  has_main && ! macro_renames_function "${preprocessor[@]}"
}

# In any branch or macro of the file, or else in a header, where the driver has renamed it.
has_main() {
  LC_ALL=C grep -aqw main "$work/with_directives" || LC_ALL=C grep -saqw submitted_main "$work/preprocessed"
}

# -dM lists the macros that still hold at the end, where the driver makes its call.
macro_renames_function() {
  local preprocessor=("$@")
  names_function "$work/code" || return # Spares most programs the wait.
  succeeds "${preprocessor[@]}" -dM || return
  LC_ALL=C grep -aqE "^#define ${ANY_FUNCTION}[ (]" "$work/preprocessed"
}
