# shellcheck shell=bash

language_py() {
  local triple_single_quoted="'''('?'?([^'\\\\]|\\\\.))*'''"
  local block_words='class|def|async|if|elif|else|try|except|finally|with|for|while'
  need_tools 'Python 3.7 or later' python3
  probe=(succeeds python3 -B "$parts/languages/python/driver.py" /dev/null /dev/null '')
  copy_solution py '#[^\n]*' "$DOUBLE_QUOTED" "$SINGLE_QUOTED" "$TRIPLE_QUOTED" "$triple_single_quoted"
  # What stands under `if __name__ == "__main__"` is part of the file's own main.
  find_callee_with_driver launch_python pattern='def @@ ?[(]|@@ ?= ?lambda' \
    class_header='class @@.*' qualifier='class @@[^:]*:' \
    indented="$block_words" body_header='def .*|if.*__name__.*' last_wins=1
  signature="def $callee_name(${class:+self, }stones: List[int]) -> bool"
  missing_import='ModuleNotFoundError|ImportError: attempted relative import'
  compile python3 -I -m py_compile "$copy"
}

launch_python() {
  local function=$1
  launcher=(python3 -B "$parts/languages/python/driver.py" "$copy" "$beside/${file##*/}" "$function")
}
