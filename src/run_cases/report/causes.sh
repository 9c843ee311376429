# shellcheck shell=bash
# Hints at the causes that a function's error text points to.

# A driver gives its call of the function the place "driver.call". If the first error is
# there, the file is sound and only does not fit.
hint_if_call_failed() {
  local errors=$1 first_error
  # rustc gives the place in the next line.
  first_error=$(LC_ALL=C grep -aE -m 1 -A 1 "$ERROR_HEADLINE" "$errors" | LC_ALL=C sed -n -e 1p -e '/^ *--> /p' | tr -d '\0')
  [[ $first_error == *driver.call:* ]] && hint_signature
}

hint_signature() {
  hint "the signature must be \`$signature\`; with the function under another name, $file runs as a program"
}

hint_if_import_failed() {
  local errors=$1
  [[ $has_marks ]] && return
  run_filter "$error_filter" <"$errors" | LC_ALL=C tr '\n' ' ' | LC_ALL=C grep -aEq -- "$missing_import" || return
  hint "if the solution itself does without that import, put the comments \`@lc code=start\` and \`@lc code=end\` around it; only the lines between them count"
}
