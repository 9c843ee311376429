# shellcheck shell=bash

language_py() {
  need 'Python 3' python3
  copy_solution py
  find_callee separator=. pattern='def +@@ *[(]|@@ *= *lambda' python=1
  compile python3 -I -m py_compile "$copy"
  launcher=(python3 -B "$parts/languages/python/driver.py" "$copy" "$beside/${file##*/}" "$callee")
}
