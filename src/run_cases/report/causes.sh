# shellcheck shell=bash
# Hints at the causes that a function's error text points to.

# A driver gives its call of the function the place "driver.call". If the first error is
# there, the file is sound and only does not fit.
hint_if_call_failed() {
  local errors=$1
  first_error_in "$errors" | LC_ALL=C grep -aqF driver.call: && hint_signature
}

# Its headline, and the next line if that is where rustc gives the place.
first_error_in() {
  local errors=$1
  LC_ALL=C sed -nE "/$error_headline/ { p; n; /^ *--> /p; q; }" "$errors"
}

hint_signature() {
  hint "the signature must be \`$signature\`$class_demand; if $file is a whole program, give the function another name"
}

hint_if_import_failed() {
  local errors=$1
  [[ $has_marks ]] && return
  run_filter "$error_filter" <"$errors" | LC_ALL=C tr '\n' ' ' | LC_ALL=C grep -aEq -- "$missing_import" || return
  hint "check the spelling of that import; if the solution does without it, delete it and what uses it, or put the comments \`@lc code=start\` and \`@lc code=end\` around the solution: only the lines between them count"
}
