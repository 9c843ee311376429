# shellcheck shell=bash

# A directive counts as noise, since a macro may hold half a block.
C_NOISE=("${SLASH_COMMENTS[@]}" "$DOUBLE_QUOTED" "$CHARACTER" "#($BLOCK_COMMENT|"'[^\n\\]|\\.)*')
# Macros may nest brackets deeply, and add more: `@@(int n __attribute__((unused))) noexcept(true) {`.
# Those after a single colon are a constructor's initialisers.
readonly BRACKETED="[(]([^()]|[(]([^()]|[(]([^()]|$PARAMETERS)*[)])*[)])*[)]"
readonly EXPANDED_DEFINITION="@@ ?($BRACKETED([^;(){}=:]|::)*)*${BRACKETED}[^;(){}=]*[{]"

language_c() {
  # New compilers refuse what old ones only warn of, such as a sloppy comparator for qsort.
  local lenient_gcc=-fpermissive lenient_clang=(-Wno-everything -Wincompatible-pointer-types -Wint-conversion)
  # Compilers differ in the standard that they assume.
  local standards=(-std=gnu11 -std=gnu2x) driver=$parts/languages/c/driver.c
  need_tools 'a C compiler' cc
  probe=(compiles_and_runs cc -x c -include stdio.h)
  copy_solution c "${C_NOISE[@]}"
  look_past_directives "$driver" "${standards[@]}" cc
  find_callee pattern="$c_definition" module_header=extern
  signature="bool $callee_name(int *stones, int stonesSize)"
  choose_c_options cc "$callee(stones, count)"
  compile_c "$driver" "${standards[@]}" cc "$lenient_gcc" "${lenient_clang[@]}"
}

# The rest serves C++ too. The two standards are options, the preferred one first.

# Only the preprocessor knows which branch of an #if counts, and where a macro puts its braces.
# It reads the file as a function is compiled: inside the driver, and by either standard.
# Sets $c_definition, the pattern to look with.
look_past_directives() {
  local driver=$1 standards=("$2" "$3") compiler=("${@:4}") names=${FUNCTIONS// /|} standard
  local preprocessor=("${compiler[@]}" -E -w -O1 -iquote "$work" -iquote "$beside" "$driver" -o "$work/preprocessed")
  c_definition=$EXPANDED_DEFINITION
  # The wider pattern must not turn a program into a function.
  has_code ' main ?[(]' && ! has_code "($names)${C_DEFINITION#@@}" && c_definition=$C_DEFINITION
  LC_ALL=C grep -aqE '^[[:blank:]]*#[[:blank:]]*(if|define.*[{}])' "$copy" || return
  : >"$work/driver.call"
  for standard in "${standards[@]}"; do
    # Without this option, which clang lacks, GCC respells a name that is not ASCII.
    succeeds "${preprocessor[@]}" "$standard" -fno-extended-identifiers ||
      succeeds "${preprocessor[@]}" "$standard" || continue
    LC_ALL=C awk -f "$parts/languages/c/own_lines.awk" <"$work/preprocessed" >"$work/own_lines" ||
      die "cannot write in '$work'"
    LC_ALL=C grep -aqwE "$names" "$work/own_lines" || continue
    blank_noise "$work/own_lines"
    return
  done
  # No view has the function. The text is the better guide if it is no program, or a macro renames that.
  [[ -f $work/own_lines ]] && LC_ALL=C grep -aqw main "$copy" || return
  LC_ALL=C grep -aqwE "define[[:blank:]]+($names)" "$copy" || blank_noise "$work/own_lines"
}

# Sets $c_options, for a whole program, or else for a driver that makes this call.
choose_c_options() {
  local tool=$1 call=$2
  local sanitizers=(-O1 -g1 '-fsanitize=address,undefined' -fno-sanitize-recover=all)
  # Older runtimes crash at random where Linux scatters addresses widely.
  [[ $OSTYPE == linux* ]] && sanitizers+=(-no-pie)
  error_filter=$parts/languages/c/errors.awk lacks_sanitizers='' has_raw_memory=yes
  missing_import='fatal error: [^ ]+(: No such file| file not found)'
  c_options=(-iquote "$work" -iquote "$beside")
  if [[ ! $callee ]]; then
    c_options+=(-O2 -DONLINE_JUDGE)
    return
  fi
  set_up_sanitizers
  if compiles_and_runs "$tool" -x c "${sanitizers[@]}"; then
    c_options+=("${sanitizers[@]}")
  else
    c_options+=(-O2) lacks_sanitizers=$tool
  fi
  printf 'verdict = %s ? "true\\n" : "false\\n";\n' "$call" >"$work/driver.call"
}

set_up_sanitizers() {
  local options=detect_leaks=0 # They are no failure on LeetCode.
  options+=:detect_container_overflow=0 # Only libc++ has this check, and LeetCode has libstdc++.
  options+=:detect_stack_use_after_return=0 # It makes deep recursion ten times slower.
  options+=:handle_abort=1:allow_addr2line=1:dump_registers=0 # Every failure gets its line.
  export ASAN_OPTIONS=$options UBSAN_OPTIONS=print_stacktrace=1
  export MallocNanoZone=0 # Or macOS says at each start that it has given that zone up.
}

compile_c() {
  local source=$1 preferred=$2 fallback=$3 compiler=("${@:4}" "${c_options[@]}")
  local warnings=(-Wreturn-type -Wuninitialized) build standard=$preferred
  [[ $callee ]] || source=$copy
  build=("${compiler[@]}" "$source" -lm -o "$work/program")
  # What is left open would take in the driver, and be reported there.
  if [[ $callee ]] && seems_left_open; then
    compile_with_either "$preferred" "$fallback" "${compiler[@]}" -w -fsyntax-only \
      -include "${source%.*}.h" -Dmain=submitted_main "$copy"
  fi
  if ! succeeds "${build[@]}" "$preferred" "${warnings[@]}"; then
    # A warning must neither fail the file nor crowd out its errors.
    headlines_in "$work/stderr" | grep -aqv -e -Werror || succeeds "${build[@]}" "$preferred" -w
    if ((status)); then
      standard=$fallback
      fall_back "$fallback" "${build[@]}" -w
    fi
    succeeds "${compiler[@]}" "$source" -c -o "$work/spare" "$standard" "${warnings[@]}"
  fi
  pass_on_warnings
  [[ $lacks_sanitizers ]] &&
    warn "$lacks_sanitizers cannot run the sanitizers here, so memory errors and overflows that LeetCode finds may pass"
  launcher=("$work/program")
}

# A brace, or else a string, a comment or a character that was not blanked as noise.
seems_left_open() {
  local opening closing
  opening=$(LC_ALL=C tr -cd '{' <"$work/code" | wc -c)
  closing=$(LC_ALL=C tr -cd '}' <"$work/code" | wc -c)
  ((opening != closing)) || has_code "\"|/[*]|[^[:xdigit:]]'"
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
  execute /dev/null 'sleep 5' "$work/probe" # On some versions of macOS, a sanitized one hangs.
  ((status == 0))
}
