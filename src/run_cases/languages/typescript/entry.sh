# shellcheck shell=bash

# Node strips the types, so the rest is as for JavaScript.
language_ts() {
  local check=$work/check.mjs parses=''
  need_tools 'Node.js 22.6 or later' node
  probe=(succeeds node --experimental-strip-types -e '')
  copy_node_script ts
  node_options+=(--experimental-strip-types --disable-warning=ExperimentalWarning)
  # `node --check` strips nothing. But Node parses every module before it runs the first.
  cp "$copy" "$copy.mts"
  echo "import 'data:text/javascript,process.exit()'; import './${copy##*/}.mts';" >"$check"
  if succeeds node "${node_options[@]}" "$check"; then
    parses=yes
  else
    transform_if_needed
  fi
  find_node_callee
  signature="function $callee_name(stones: number[]): boolean"
  [[ $parses ]] || compile node "${node_options[@]}" "$check"
}

# An enum, a namespace, a parameter property or a <T>x cast takes more than stripping.
transform_if_needed() {
  local transform=--experimental-transform-types refusal
  refusal=$(grep -aoE '(TypeScript|The angle).* not supported in (strip-only|type strip) mode' "$work/stderr" | first_line)
  [[ $refusal ]] || return
  succeeds node "$transform" -e '' ||
    die "this Node.js cannot run '$file' ($refusal); Node.js 22.7 to 25 can"
  node_options+=("$transform")
}
