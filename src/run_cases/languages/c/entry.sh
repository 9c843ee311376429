# shellcheck shell=bash

language_c() {
  local root=$parts/languages/c/driver.c
  need 'a C compiler' cc
  copy_solution c
  find_callee separator=. pattern="$C_DEFINITION"
  [[ $callee ]] || root=$copy
  compile cc -O2 -w -iquote "$work" -iquote "$beside" -DCALLEE="$callee" "$root" -o "$work/program" -lm
  launcher=("$work/program")
}
