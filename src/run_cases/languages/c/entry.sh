# shellcheck shell=bash

language_c() {
  local driver=$parts/languages/c/driver.c
  # Compilers differ in the standard that they assume.
  local standards=(-std=gnu11 -std=gnu2x)
  # New compilers refuse what old ones only warn of, such as a sloppy comparator for qsort.
  local lenient_gcc=-fpermissive lenient_clang=(-Wno-everything -Wincompatible-pointer-types -Wint-conversion)
  need_tools 'a C compiler' cc
  probe=(compiles_and_runs cc -x c -include stdio.h)
  copy_c_solution c "${C_COMMENTS_AND_STRINGS[@]}"
  choose_c_definition
  look_past_directives "$driver" "${standards[@]}" cc
  find_callee pattern="$c_definition" module_header=extern
  signature="bool $callee_name(int *stones, int stonesSize)"
  set_up_c_build cc "$callee(run_cases_stones, run_cases_count)"
  compile_c "$driver" "${standards[@]}" cc "$lenient_gcc" "${lenient_clang[@]}"
}
