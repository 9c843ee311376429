# shellcheck shell=bash
# Compiles a solution file, or ends the run with the reason.

readonly COMPILER_ERROR_LINES=40
error_filter='' has_raw_memory=''
# That of C, C++ and Java, and of the drivers' own errors. An entry may set another.
error_headline='^error: |: (fatal )?error: '

need_tools() {
  local tools=("${@:2}")
  toolchain=$1
  need "$toolchain" "${tools[@]}"
}

# Runs a compiler, whose own temporary files then go with ours. What it says is matched in
# English; unlike LC_ALL, LANGUAGE leaves the encoding alone.
succeeds() {
  local compiler=("$@")
  mkdir -p "$work/tmp"
  execute /dev/null wait_for_compiler end_flood env LANGUAGE=C TMPDIR="$work/tmp" "${compiler[@]}"
  ((status == 0))
}

# One that takes ten minutes has hung.
wait_for_compiler() {
  sleep 600
}

compile() {
  local compiler=("$@")
  succeeds "${compiler[@]}" || reject compile "$work/stdout" "$work/stderr"
}

# Tries two options for the version of the language. On failure, $work/refusal has the errors.
succeeds_with_either() {
  local preferred=$1 fallback=$2 compiler=("${@:3}")
  succeeds "${compiler[@]}" "$preferred" || succeeds_instead "$fallback" "${compiler[@]}"
}

# Follows a failed compilation with one for another version of the language.
# If that fails too, $work/refusal has the errors to show: as a rule, the first ones.
succeeds_instead() {
  local fallback=$1 compiler=("${@:2}")
  cat "$work/stdout" "$work/stderr" >"$work/refusal"
  succeeds "${compiler[@]}" "$fallback" && return
  if tool_knows_only "$fallback" || errors_are_the_same; then
    cat "$work/stdout" "$work/stderr" >"$work/refusal"
  fi
  return 1
}

# The first try did not get as far as the file, and the second has nothing against its option.
tool_knows_only() {
  local fallback=$1
  ! grep -qF "${copy##*/}" "$work/refusal" && ! grep -qF -e "$fallback" "$work/stderr"
}

# Whether both tries failed with the same errors. The second's text is then the better one to show,
# since in C and C++ that try has warnings turned off.
errors_are_the_same() {
  [[ $(headlines_in "$work/refusal") == "$(headlines_in "$work/stderr")" ]]
}

headlines_in() {
  local errors=$1
  LC_ALL=C grep -aE "$error_headline" "$errors"
}

# The step is "compile" or "load".
reject() {
  local step=$1 message_files=("${@:2}") step_millis=$millis lines_shown=''
  cat "${message_files[@]}" >"$work/errors"
  need_room 16 # A compiler that ran out of it has since removed its files.
  check_tools
  report RE "$step_millis" "$file does not $step" "${has_marks:+only the lines between its marks count}"
  [[ $step == compile ]] && lines_shown=$COMPILER_ERROR_LINES
  ends_of "$work/errors" | field error "$error_filter" "$lines_shown"
  if [[ $callee ]]; then
    hint_if_call_failed "$work/errors"
    hint_if_import_failed "$work/errors"
  fi
  finish
}

# An entry's $probe builds and runs a right program, to tell whose fault a failure is.
check_tools() {
  local complaint
  "${probe[@]}" && return
  # The cause may come after a heading or a notice.
  complaint=$(cat "$work/stderr" "$work/stdout" | LC_ALL=C grep -a . | head -n 3 | LC_ALL=C paste -s -d ' ' - | first_line)
  die "the tools for '$file' fail on a right program too${complaint:+ ($complaint)}; mend that, or install $toolchain"
}
