# shellcheck shell=bash

# A directive counts as noise, since a macro may hold half a block.
C_NOISE=("${SLASH_COMMENTS[@]}" "$DOUBLE_QUOTED" "$CHARACTER" "#($BLOCK_COMMENT|"'[^\n\\]|\\.)*')

language_c() {
  # New compilers refuse what old ones only warn of, such as a sloppy comparator for qsort.
  local lenient_gcc=-fpermissive lenient_clang=(-Wno-everything -Wincompatible-pointer-types -Wint-conversion)
  need_tools 'a C compiler' c_works cc
  copy_solution c "${C_NOISE[@]}"
  look_past_directives cc
  find_callee pattern="$C_DEFINITION" module_header=extern
  signature="bool $callee_name(int *stones, int stonesSize)"
  choose_c_arguments cc "$parts/languages/c/driver.c" "$callee(stones, count)"
  # Compilers differ in the standard that they assume.
  compile_c -std=gnu11 -std=gnu2x cc "$lenient_gcc" "${lenient_clang[@]}"
}

c_works() {
  compiles_and_runs cc -x c -include stdio.h
}

# The rest serves C++ too.

# Only the preprocessor knows which branch of an #if counts, and where a macro puts its braces.
look_past_directives() {
  local preprocessor=("$@" -E -w -iquote "$beside" "$copy" -o "$work/preprocessed")
  LC_ALL=C grep -aqE '^[[:blank:]]*#[[:blank:]]*(if|define.*[{}])' "$copy" || return
  # Without this option, which clang lacks, GCC respells a name that is not ASCII.
  succeeds "${preprocessor[@]}" -fno-extended-identifiers || succeeds "${preprocessor[@]}" || return
  LC_ALL=C awk -f "$parts/languages/c/own_lines.awk" <"$work/preprocessed" >"$work/own_lines" ||
    die "cannot write in '$work'"
  # If nothing is left to run, an #if depends on what only the driver brings, such as a header.
  LC_ALL=C grep -aqwE "main|${FUNCTIONS// /|}" "$work/own_lines" && blank_noise "$work/own_lines"
}

# Sets $c_arguments, to compile the whole program, or else a driver that makes this call.
choose_c_arguments() {
  local compiler=$1 driver=$2 call=$3
  local sanitizers=(-O1 -g1 '-fsanitize=address,undefined' -fno-sanitize-recover=all)
  # Older runtimes crash at random where Linux scatters addresses widely.
  [[ $OSTYPE == linux* ]] && sanitizers+=(-no-pie)
  error_filter=$parts/languages/c/errors.awk lacks_sanitizers=''
  missing_import='fatal error: [^ ]+(: No such file| file not found)'
  c_arguments=(-iquote "$work" -iquote "$beside")
  if [[ ! $callee ]]; then
    c_arguments+=(-O2 -DONLINE_JUDGE "$copy")
    return
  fi
  set_up_sanitizers
  if compiles_and_runs "$compiler" -x c "${sanitizers[@]}"; then
    c_arguments+=("${sanitizers[@]}")
  else
    c_arguments+=(-O2) lacks_sanitizers=$compiler
  fi
  printf 'verdict = %s ? "true\\n" : "false\\n";\n' "$call" >"$work/driver.call"
  c_arguments+=("$driver")
}

set_up_sanitizers() {
  local options=detect_leaks=0 # They are no failure on LeetCode.
  options+=:detect_container_overflow=0 # Only libc++ has this check, and LeetCode has libstdc++.
  options+=:detect_stack_use_after_return=0 # It makes deep recursion ten times slower.
  options+=:handle_abort=1:allow_addr2line=1:dump_registers=0 # Every failure gets its line.
  export ASAN_OPTIONS=$options UBSAN_OPTIONS=print_stacktrace=1
  export MallocNanoZone=0 # Or macOS says at each start that it has given that zone up.
}

# Takes two options for the version of the language, the compiler, and its own options.
compile_c() {
  local preferred=$1 fallback=$2 compiler=$3 arguments=("${@:4}" "${c_arguments[@]}" -lm)
  local warnings=(-Wreturn-type -Wuninitialized)
  if ! succeeds "$compiler" "$preferred" "${arguments[@]}" "${warnings[@]}" -o "$work/program"; then
    # A warning must neither fail the file nor crowd out its errors.
    compile_with_either "$preferred" "$fallback" "$compiler" "${arguments[@]}" -w -o "$work/program"
    succeeds "$compiler" "$accepted_option" "${arguments[@]}" "${warnings[@]}" -o "$work/spare"
  fi
  pass_on_warnings
  [[ $lacks_sanitizers ]] &&
    warn "$lacks_sanitizers cannot run the sanitizers here, so memory errors and overflows that LeetCode finds may pass"
  launcher=("$work/program")
}

# Takes them from the last compilation. A function's own main is not judged, so it gets none.
pass_on_warnings() {
  local kind place detail lines=''
  [[ $callee ]] && find_definition main pattern="$C_DEFINITION"
  LC_ALL=C awk -f "$parts/languages/c/warnings.awk" spared="$lines" - <"$work/stderr" >"$work/warnings"
  while read -r kind place detail; do
    case $kind in
      return) warn "$file:$place: a function can end here without a return; LeetCode refuses that" ;;
      unset) warn_on_failure "$file:$place: $detail may be used before it is set" ;;
      call) hint_signature ;;
    esac
  done <"$work/warnings"
}

compiles_and_runs() {
  local compiler=("$@")
  echo 'int main(void) { return 0; }' >"$work/probe.c"
  succeeds "${compiler[@]}" "$work/probe.c" -o "$work/probe" || return
  execute /dev/null wait_for_probe "$work/probe"
  ((status == 0))
}

# On some versions of macOS, a sanitized program hangs before its main.
wait_for_probe() {
  sleep 5
}
