# shellcheck shell=bash

language_js() {
  local assigned='@@ ?[=:] ?(function|([(][^()]*[)]|[A-Za-z_]+) ?=>)'
  need Node.js node
  copy_solution cjs
  # Only import and export make a file a module, which is strict.
  grep -Eq '(^|[;}])[[:space:]]*(import|export)[ {*]' "$copy" && copy_solution mjs
  find_callee separator=. pattern="$C_DEFINITION|$assigned"
  compile node --check "$copy"

  launcher=(node --stack-size=$((stack_kb * 7 / 8)))
  if [[ $callee ]]; then
    launcher+=("$parts/languages/javascript/driver.mjs" "$copy" "$class" "${callee##*.}")
  else
    launcher+=("$copy")
  fi
}
