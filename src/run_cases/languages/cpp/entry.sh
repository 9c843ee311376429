# shellcheck shell=bash

language_cpp() {
  local here=$parts/languages/cpp root call
  need 'a C++ compiler' c++
  copy_solution cpp
  find_callee separator=:: pattern="$C_DEFINITION"
  root=$here/driver.cpp call=$callee
  [[ $callee ]] || root=$copy
  [[ $class ]] && call="$class().${callee##*:}"
  compile c++ -std=gnu++2a -O2 -w -iquote "$work" -iquote "$beside" -idirafter "$here" \
    -DCALLEE="$call" "$root" -o "$work/program"
  launcher=("$work/program")
}

language_cc() {
  language_cpp
}
