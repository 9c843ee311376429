# shellcheck shell=bash

language_rs() {
  local root call
  need Rust rustc
  copy_solution rs
  find_callee separator=:: pattern='fn @@ ?[(<]'
  root=$copy
  if [[ $callee ]]; then
    call=$callee
    [[ $parameters == *self* ]] && call="($(rust_instance)).${callee##*:}"
    # From inside the file, a private function can be reached too.
    echo "use crate::*; pub fn judged(stones: Vec<i32>) -> impl std::fmt::Debug { $call(stones) }" >>"$copy"
    root=$work/driver.rs
    cp "$parts/languages/rust/driver.rs" "$root"
  fi
  compile rustc -O --edition 2021 --cap-lints allow "$root" -o "$work/program"
  launcher=("$work/program")
}

# An expression that makes a value of $class.
rust_instance() {
  if grep -q 'fn new()' "$copy"; then
    echo "$class::new()"
  elif grep -q Default "$copy"; then
    echo "$class::default()"
  else
    echo "$class {}"
  fi
}
