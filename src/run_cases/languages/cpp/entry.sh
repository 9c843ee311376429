# shellcheck shell=bash

language_cpp() {
  local here=$parts/languages/cpp call
  local raw_string='R"[(]([^)]|[)]+[^)"])*[)]+"'
  # C++23 adds names to std that a file for C++20 may have taken.
  local standards=(-std=gnu++2b -std=gnu++2a)
  # Only clang refuses a narrowing in braces.
  local compiler=(c++ -Wno-narrowing -idirafter "$here")
  need_tools 'a C++ compiler with C++20' c++
  probe=(compiles_and_runs c++ -std=gnu++2a -x c++ -include optional)
  copy_c_solution cpp "${C_COMMENTS_AND_STRINGS[@]}" "$raw_string"
  choose_c_definition
  look_past_directives "$here/driver.cpp" "${standards[@]}" "${compiler[@]}"
  find_callee pattern="$c_definition" class_header='(class|struct) @@( final)?( ?:[^:].*)?' constructors=1 \
    module_header='namespace( @@)?|extern' qualifier='@@ ?::' type_words="$(cpp_type_words)" separator=::
  [[ $class ]] && is_namespace "${class##*:}" && class=''
  call=$callee
  [[ $class ]] && call="$class().$callee_name"
  signature="${class:+public: }bool $callee_name(vector<int>& stones)"
  class_demand=${class:+$MAKEABLE_CLASS}
  set_up_c_build c++ "$call(run_cases_stones)"
  compile_c "$here/driver.cpp" "${standards[@]}" "${compiler[@]}"
}

language_cc() {
  language_cpp
}

# As a pattern: the keywords that may end a return type, and the file's macros, which may stand for one.
cpp_type_words() {
  local keywords=(auto bool char const constexpr double float inline int long short signed unsigned)
  local macro_name='s/^[[:blank:]]*#[[:blank:]]*define[[:blank:]]+([[:alnum:]_]+).*/\1/p'
  {
    printf '%s\n' "${keywords[@]}"
    LC_ALL=C sed -nE "$macro_name" "$work/with_directives"
  } | paste -s -d '|' -
}

# To the finder, the qualifier in `bool game::stoneGameIX` is a class either way.
is_namespace() {
  local name=$1
  has_code "namespace ([^;{]*:: ?)?$name ?[{]" && ! has_code "(class|struct) ${name}[ :{;]"
}
