# shellcheck shell=bash

language_rs() {
  local nested_comment="/[*]([^*]|[*]+[^*/]|$BLOCK_COMMENT)*[*]+/" # /* a /* b */ c */
  # "a\"b", r"a\", r#"a"b"# and r##"a"#b"##
  local strings=('"([^"\\]|\\.)*"' 'r"[^"]*"' 'r#"([^"]|"+[^"#])*"+#' 'r##+"([^#]|#[^#])*"##+')
  local generics='( ?<[^>]*>)?'                            # <'a, T>
  local type="(impl$generics|for) @@$generics( where .*)?" # impl<T> @@<T>, or impl Play for @@
  local not_std='([^s]|s[^t]|st[^d]|std[^:])'              # rand::Rng, but not std::io
  local borrowed=': ?&[^,]*,? ?[)]'                        # (&self, stones: &[i32])
  local syntax=(class_header="$type" module_header='mod @@' separator=::) root argument=stones
  need_tools 'Rust 1.56 or later' rustc
  probe=(rust_works)
  copy_solution rs "${SLASH_COMMENTS[@]}" "$nested_comment" "${strings[@]}" "$CHARACTER"
  # As `fn @@(s: &[i32]) -> bool {`. With no parameter it is a test, and with no body part of a trait.
  find_callee pattern='fn @@ ?(<|[(] ?[^ )])[^;{]*[{]' "${syntax[@]}"
  signature="fn $callee_name(stones: Vec<i32>) -> bool"
  # As "E0432]: unresolved import `rand`". A path into std that leads nowhere is a slip of the pen.
  missing_import="E0583|E0463|E0432]: unresolved imports? .$not_std|E0433][^|]*[|][^|]*[|] +(pub )?use $not_std"
  error_headline='^error(:|.E[0-9])'
  root=$copy
  if [[ $callee ]]; then
    [[ $parameters =~ $borrowed ]] && argument='&mut stones' # It serves for every kind of borrow.
    fit_in_driver "$(rust_function "${syntax[@]}")($argument)"
    root=$work/driver.rs
    cp "$parts/languages/rust/driver.rs" "$root"
    export RUST_BACKTRACE=0 # The panic has the line; the stack is the driver's.
  fi
  if ! succeeds_with_either --edition=2024 --edition=2021 rustc -O --cap-lints allow "$root" -o "$work/program"; then
    [[ $callee ]] && reject_if_rust_is_left_open
    reject compile "$work/refusal"
  fi
  launcher=("$work/program")
}

# Makes the copy a module of the driver's crate, with a function that makes this call.
fit_in_driver() {
  local call=$1 modules='(::[a-z0-9_]+)+' own_modules solution='use crate::*;'
  cat "$copy" >"$work/unfitted" || die "cannot write in '$work'"
  own_modules=$(own_rust_modules)
  # The driver imports these, so that a path from `crate` still leads to them.
  replace_code pattern='(pub *([(][^()]*[)])? +)?mod' followed_by=' +[a-z0-9_]+ *[{]' replacement='pub mod'
  # The rest of the file's crate is not here, and its Solution is the driver's.
  replace_code pattern="(crate|super)$modules::(Solution|[{][^}]*Solution[^}]*[}])" \
    unless="^[a-z]+(::super)*::($own_modules)::" replacement=crate::Solution
  replace_code pattern="crate$modules::[*]" unless="^crate::($own_modules)::" replacement='crate::*'
  # Two glob imports of one name would clash.
  has_code 'pub struct Solution[ ;({]' && has_code "[ :]($own_modules)::[*]" && solution=''
  # From inside the file, a private function can be reached too.
  echo "$solution include!(\"driver.call\");" >>"$copy"
  printf '%s\n' 'pub fn judged(mut stones: Vec<i32>) -> impl std::fmt::Debug {' "$call" '}' >"$work/driver.call"
}

# What is left open takes in the line that fit_in_driver appends, and is reported there.
# So rustc reads the file alone, where any other error may be for want of the driver.
reject_if_rust_is_left_open() {
  local left_open='^error.*(unclosed delimiter|unterminated |found .<eof>)' appended_line
  appended_line=$(wc -l <"$copy")
  LC_ALL=C grep -aqE "^ *$((appended_line)) [|]" "$work/refusal" || return
  mv "$work/unfitted" "$copy"
  succeeds rustc --edition=2021 --emit=metadata "$copy" -o "$work/spare"
  LC_ALL=C grep -aqE "$left_open" "$work/stderr" && reject compile "$work/stderr"
}

# As a pattern, which is never empty.
own_rust_modules() {
  { echo self; code_matching '(^|[ ;}])mod [a-z0-9_]+ ?[{]'; } | sed -E 's/.*mod | ?[{]//g' | paste -s -d '|' -
}

# The callee as an expression. A method gets a new value of its type.
rust_function() {
  local syntax=("$@") owner=$class type=${class##*:}
  local derived="derive ?[(][^)]*Default[^;{}]*(struct|enum) ${type}[ ;({]" implemented="Default for ${type}[ {]"
  if [[ $parameters != *self* ]]; then
    echo "$callee"
    return
  fi
  find_definition new pattern='fn @@ ?[(] ?[)]' "${syntax[@]}"
  if [[ " $full_name $rivals" == *" $owner::new "* ]]; then
    echo "$owner::new().$callee_name"
  elif has_code "$derived|$implemented"; then
    echo "$owner::default().$callee_name"
  else
    echo "($owner {}).$callee_name"
  fi
}

rust_works() {
  echo 'fn main() {}' >"$work/probe.rs"
  succeeds rustc --edition=2021 "$work/probe.rs" -o "$work/probe" && succeeds "$work/probe"
}
