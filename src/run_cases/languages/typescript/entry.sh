# shellcheck shell=bash

# Node strips the types, so the rest is as for JavaScript.
language_ts() {
  local quiet=--disable-warning=ExperimentalWarning
  need_tools 'Node.js 22.6 or later' node_strips_types node
  read_node_script ts
  # `node --check` strips nothing. But Node parses every module before it runs the first.
  cp "$copy" "$copy.mts"
  echo "import 'data:text/javascript,process.exit()'; import './${copy##*/}.mts';" >"$work/check.mjs"
  # An enum or a parameter property takes more than stripping.
  compile_with_either --experimental-strip-types --experimental-transform-types node "$quiet" "$work/check.mjs"
  launch_node "$accepted_option" "$quiet"
}

node_strips_types() {
  succeeds node --experimental-strip-types -e ''
}
