# shellcheck shell=bash

language_rs() {
  local root
  local nested_comment="/[*]([^*]|[*]+[^*/]|$BLOCK_COMMENT)*[*]+/"
  local strings=('"([^"\\]|\\.)*"' 'r"[^"]*"' 'r#"([^"]|"+[^"#])*"+#' 'r##+"([^#]|#[^#])*"##+')
  local generics='( ?<[^>]*>)?' modules='(::[a-z0-9_]+)+'
  local syntax=(class_header="(impl$generics|for) @@$generics( where .*)?" module_header='mod @@' separator=::)
  need_tools 'Rust 1.56 or later' rust_works rustc
  copy_solution rs "${SLASH_COMMENTS[@]}" "$nested_comment" "${strings[@]}" "$CHARACTER"
  # The rest of the file's crate is not here, and its Solution is the driver's.
  replace_code pattern="(crate|super)$modules::(Solution|[{][^}]*Solution[^}]*[}])" replacement=crate::Solution
  replace_code pattern="crate$modules::[*]" replacement='crate::*'
  # With no parameter it is a test, and with no body part of a trait.
  find_callee pattern='fn @@ ?(<|[(] ?[^ )])[^;{]*[{]' "${syntax[@]}"
  root=$copy
  if [[ $callee ]]; then
    # From inside the file, a private function can be reached too.
    echo "use crate::*; pub fn judged(stones: Vec<i32>) -> impl std::fmt::Debug {" \
      "$(rust_call "${syntax[@]}")(stones) }" >>"$copy"
    root=$work/driver.rs
    cp "$parts/languages/rust/driver.rs" "$root"
    export RUST_BACKTRACE=0 # The panic has the line; the stack is the driver's.
  fi
  compile_with_either --edition=2024 --edition=2021 rustc -O --cap-lints allow "$root" -o "$work/program"
  launcher=("$work/program")
}

# The callee as an expression. A method gets a new value of its type.
rust_call() {
  local syntax=("$@") owner=$class type=${class##*:} method=${callee##*:}
  local derived="derive ?[(][^)]*Default[^;{}]*(struct|enum) ${type}[ ;({]" implemented="Default for ${type}[ {]"
  if [[ $parameters != *self* ]]; then
    echo "$callee"
    return
  fi
  find_definition new pattern='fn @@ ?[(] ?[)]' "${syntax[@]}"
  if [[ " $full_name $others" == *" $owner::new "* ]]; then
    echo "$owner::new().$method"
  elif has_code "$derived|$implemented"; then
    echo "$owner::default().$method"
  else
    echo "($owner {}).$method"
  fi
}

rust_works() {
  echo 'fn main() {}' >"$work/probe.rs"
  succeeds rustc --edition=2021 "$work/probe.rs" -o "$work/probe"
}
