# shellcheck shell=bash
# Prepares the look for a C or C++ function: the pattern to look with, and the code to look at.

# A directive counts as noise, since a macro may hold half a block.
C_NOISE=("${SLASH_COMMENTS[@]}" "$DOUBLE_QUOTED" "$CHARACTER" "#($BLOCK_COMMENT|"'[^\n\\]|\\.)*')
readonly ANY_FUNCTION="(${FUNCTIONS// /|})"
# Macros may nest brackets deeply, and add more: `@@(int n __attribute__((unused))) noexcept(true) {`.
# Those after a single colon are a constructor's initialisers.
readonly BRACKETED="[(]([^()]|[(]([^()]|[(]([^()]|$PARAMETERS)*[)])*[)])*[)]"
readonly EXPANDED_DEFINITION="$DEFINED_NAME ?($BRACKETED([^;(){}=:]|::)*)*${BRACKETED}[^;(){}=]*[{]"

# Sets $c_definition. The wider pattern must not turn a program into a function.
choose_c_definition() {
  local main_function=' main ?[(]' plain_definition=${C_DEFINITION/@@/$ANY_FUNCTION}
  if has_code "$main_function" && ! has_code "$plain_definition"; then
    c_definition=$C_DEFINITION
  else
    c_definition=$EXPANDED_DEFINITION
  fi
}

# Only the preprocessor knows which branch of an #if counts, and where a macro puts its braces.
# So its view of the file, under either standard, may replace the text in $work/code.
look_past_directives() {
  local driver=$1 standards=("$2" "$3") compiler=("${@:4}") standard has_view=''
  has_misleading_directive || return
  for standard in "${standards[@]}"; do
    take_view "$driver" "${compiler[@]}" "$standard" || continue
    has_view=yes
    if view_names_function; then
      blank_noise "$work/view"
      return
    fi
  done
  # No view has the function. That makes the file a program, if it can be one.
  if [[ $has_view ]] && text_has_main && ! macro_renames_function; then
    blank_noise "$work/view"
  fi
}

has_misleading_directive() {
  LC_ALL=C grep -aqE '^[[:blank:]]*#[[:blank:]]*(if|define.*[{}])' "$copy"
}

# Preprocesses the file as a function is compiled, inside the driver. Its own lines go to $work/view.
take_view() {
  local driver=$1 compiler=("${@:2}")
  local preprocessor=("${compiler[@]}" -E -w -O1 -iquote "$work" -iquote "$beside" "$driver" -o "$work/preprocessed")
  : >"$work/driver.call"
  # Without this option, which clang lacks, GCC respells a name that is not ASCII.
  if ! succeeds "${preprocessor[@]}" -fno-extended-identifiers; then
    succeeds "${preprocessor[@]}" || return
  fi
  LC_ALL=C awk -f "$parts/languages/c_and_cpp/own_lines.awk" <"$work/preprocessed" >"$work/view" ||
    die "cannot write in '$work'"
}

view_names_function() {
  LC_ALL=C grep -aqwE "$ANY_FUNCTION" "$work/view"
}

text_has_main() {
  LC_ALL=C grep -aqw main "$copy"
}

macro_renames_function() {
  LC_ALL=C grep -aqwE "define[[:blank:]]+$ANY_FUNCTION" "$copy"
}
