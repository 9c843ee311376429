# shellcheck shell=bash
# How a C or C++ file is built: optimised if it is a program, and with sanitizers if it is a function.

# Sets $c_options and $lacks_sanitizers for compile_c, and what a report needs to know of
# these languages. For a function, it also writes the driver's call.
set_up_c_build() {
  local tool=$1 call=$2
  # From DWARF 5, GNU ld 2.40 places a solution's undefined function in the driver's file.
  local line_tables=(-gdwarf-4 -g1)
  error_filter=$parts/languages/c_and_cpp/errors.awk
  missing_import='fatal error: [^ ]+(: No such file| file not found)'
  has_raw_memory=yes
  # Unset memory is not filled: -ftrivial-auto-var-init fails right files, and no warning names them all.
  c_options=(-iquote "$work" -iquote "$beside")
  lacks_sanitizers=''
  if [[ $callee ]]; then
    c_options+=("${line_tables[@]}")
    add_sanitizers "$tool"
    printf 'run_cases_verdict = %s ? "true" : "false";\n' "$call" >"$work/driver.call"
  else
    c_options+=(-O2 -DONLINE_JUDGE)
  fi
}

# Where they cannot run, it names the tool in $lacks_sanitizers.
add_sanitizers() {
  local tool=$1
  local sanitizers=(-O1 '-fsanitize=address,undefined' -fno-sanitize-recover=all)
  # Older runtimes crash at random where Linux scatters addresses widely.
  [[ $OSTYPE == linux* ]] && sanitizers+=(-no-pie)
  export_sanitizer_settings
  if compiles_and_runs "$tool" -x c "${sanitizers[@]}"; then
    c_options+=("${sanitizers[@]}")
  else
    c_options+=(-O2)
    lacks_sanitizers=$tool
  fi
}

export_sanitizer_settings() {
  local options=detect_leaks=0 # They are no failure on LeetCode.
  options+=:detect_container_overflow=0 # Only libc++ has this check, and LeetCode has libstdc++.
  options+=:detect_stack_use_after_return=0 # It makes deep recursion ten times slower.
  options+=:handle_abort=1:allow_addr2line=1:dump_registers=0 # Every failure gets its line.
  export ASAN_OPTIONS=$options UBSAN_OPTIONS=print_stacktrace=1
  export MallocNanoZone=0 # Or macOS says at each start that it has given that zone up.
}

compiles_and_runs() {
  local compiler=("$@")
  echo 'int main(void) { return 0; }' >"$work/probe.c"
  succeeds "${compiler[@]}" "$work/probe.c" -o "$work/probe" || return
  execute /dev/null wait_for_probe end_flood "$work/probe"
  ((status == 0))
}

# On some versions of macOS, a sanitized program hangs before its main.
wait_for_probe() {
  sleep 5
}
