# shellcheck shell=bash

# A directive counts as noise, since a macro may hold half a block.
C_NOISE=("${SLASH_COMMENTS[@]}" "$DOUBLE_QUOTED" "$CHARACTER" "#($BLOCK_COMMENT|"'[^\n\\]|\\.)*')

language_c() {
  need_tools 'a C compiler' c_works cc
  copy_solution c "${C_NOISE[@]}"
  look_past_directives cc
  find_callee pattern="$C_DEFINITION" module_header=extern
  choose_c_arguments cc "$parts/languages/c/driver.c" "$callee"
  # Compilers differ in the standard that they assume, and new ones refuse what old ones only
  # warn of, such as a sloppy comparator for qsort. The first option is GCC's, the second clang's.
  compile_with_either -std=gnu11 -std=gnu2x cc -fpermissive -Wno-everything "${c_arguments[@]}" -lm
  launch_c_program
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
  blank_noise "$work/own_lines"
}

# Sets $c_arguments, to compile the whole program, or else a driver that makes this call.
choose_c_arguments() {
  local compiler=$1 driver=$2 call=$3
  local sanitizers=(-O1 -g1 '-fsanitize=address,undefined' -fno-sanitize-recover=all)
  # Older runtimes crash at random where Linux scatters addresses widely.
  [[ $OSTYPE == linux* ]] && sanitizers+=(-no-pie)
  error_filter=$parts/languages/c/errors.awk lacks_sanitizers=''
  c_arguments=(-w -iquote "$work" -iquote "$beside" -o "$work/program")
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
  c_arguments+=(-DCALLEE="$call" "$driver")
}

set_up_sanitizers() {
  local options=detect_leaks=0 # They are no failure on LeetCode.
  options+=:detect_container_overflow=0 # Only libc++ has this check, and LeetCode has libstdc++.
  options+=:detect_stack_use_after_return=0 # It makes deep recursion ten times slower.
  options+=:handle_abort=1:allow_addr2line=1:dump_registers=0 # Every failure gets its line.
  export ASAN_OPTIONS=$options UBSAN_OPTIONS=print_stacktrace=1
  export MallocNanoZone=0 # Or macOS says at each start that it has given that zone up.
}

launch_c_program() {
  [[ $lacks_sanitizers ]] &&
    warn "$lacks_sanitizers cannot run the sanitizers here, so memory errors and overflows that LeetCode finds may pass"
  launcher=("$work/program")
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
