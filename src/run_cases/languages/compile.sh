# shellcheck shell=bash
# Compiles a solution file, or ends the run with the reason.

error_filter='' has_raw_memory=''

need_tools() {
  local tools=("${@:2}")
  toolchain=$1
  need "$toolchain" "${tools[@]}"
}

# Runs a compiler, whose own temporary files then go with ours.
succeeds() {
  local compiler=("$@")
  mkdir -p "$work/tmp"
  execute /dev/null 'sleep 600' env TMPDIR="$work/tmp" "${compiler[@]}"
  ((status == 0))
}

compile() {
  local compiler=("$@")
  succeeds "${compiler[@]}" || reject compile "$work/stdout" "$work/stderr"
}

# Tries two options for the version of the language.
compile_with_either() {
  local preferred=$1 fallback=$2 compiler=("${@:3}")
  succeeds "${compiler[@]}" "$preferred" || fall_back "$fallback" "${compiler[@]}"
}

# Follows a failed compilation with one for another version of the language.
fall_back() {
  local option=$1 compiler=("${@:2}")
  cat "$work/stdout" "$work/stderr" >"$work/first_errors"
  succeeds "${compiler[@]}" "$option" && return
  # The first errors count, unless they only say that the tool lacks their option, or the
  # second are the same without the warnings.
  if grep -qF "${copy##*/}" "$work/first_errors" || grep -qF -e "$option" "$work/stderr"; then
    [[ $(headlines_in "$work/first_errors") == "$(headlines_in "$work/stderr")" ]] || reject compile "$work/first_errors"
  fi
  reject compile "$work/stdout" "$work/stderr"
}

headlines_in() {
  local errors=$1
  LC_ALL=C grep -aE "$ERROR_HEADLINE" "$errors"
}

# The step is "compile" or "load".
reject() {
  local step=$1 message_files=("${@:2}") step_millis=$millis lines_shown=''
  cat "${message_files[@]}" >"$work/errors"
  need_room 16 # A compiler that ran out of it has since removed its files.
  check_tools
  report RE "$step_millis" "$file does not $step"
  [[ $step == compile ]] && lines_shown=40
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
