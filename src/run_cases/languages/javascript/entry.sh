# shellcheck shell=bash

language_js() {
  need_tools 'Node.js 16 or later' node
  probe=(succeeds node -e 'require("node:fs")')
  copy_node_script js
  find_node_callee
  signature="function $callee_name(stones)"
  compile node --check "$copy"
}

# The rest serves TypeScript too.

copy_node_script() {
  local ending=$1
  # shellcheck disable=SC2016 # The backquotes are JavaScript's.
  local template='`([^`\\]|\\.)*`'
  local regex='[(=,] */([^*/\\\n]|\\.)([^/\\\n]|\\.)*/'
  local kinds=("${SLASH_COMMENTS[@]}" "$DOUBLE_QUOTED" "$SINGLE_QUOTED" "$template" "$regex")
  error_filter=$parts/languages/javascript/errors.awk
  missing_import='Cannot find (module|package) |ERR_UNSUPPORTED_DIR_IMPORT|ERR_PACKAGE_IMPORT_NOT_DEFINED'
  node_options=(--stack-size=$((stack_kb * 7 / 8)))
  copy_solution "c$ending" "${kinds[@]}"
  # Only import and export make a file a module, which is strict.
  has_code '(^|[ ;}])(import|export)( ?[{*]| [^(:=.])' && copy_solution "m$ending" "${kinds[@]}"
}

find_node_callee() {
  local generics='( ?<[^(){}]*>)?' type='( ?:([^=;{}]|=>)*)?'
  local method="@@$generics ?$PARAMETERS( ?:[^=;(){}]*)? ?[{]"
  local arrow="$generics ?($PARAMETERS|[^ ;(){}=]+)$type ?=>"
  local assigned="@@($type ?=| ?:) ?(async ?)?(function|$arrow)"
  local named_class="class @@$generics( (extends|implements) .*)?"
  local named_object="(const|let|var) @@$type ?=( ?class)?"
  find_callee_with_driver launch_node pattern="$method|$assigned" class_header="$named_class|$named_object" \
    module_header='exports ?=|export default' qualifier='@@[.]prototype[.]' last_wins=1
}

launch_node() {
  local function=$1 arguments=("$copy")
  [[ $function ]] && arguments=("$parts/languages/javascript/driver.mjs" "$copy" "$function")
  launcher=(node "${node_options[@]}" "${arguments[@]}")
}
