# shellcheck shell=bash
# Makes a solution file ready to run, through the entry of its language.

file=''

prepare_solution_file() {
  local nul_bytes
  file=$1
  [[ -r $file ]] || die "cannot read '$file'"
  nul_bytes=$(LC_ALL=C tr -cd '\0' <"$file" | wc -c)
  ((nul_bytes == 0)) || die "'$file' has NUL bytes, as UTF-16 does; save it as UTF-8"
  beside=$(dirname -- "$file")
  beside=$(CDPATH='' cd -- "$beside/" && pwd)
  "language_${file##*.}"
  command=("${launcher[@]}")
  [[ $callee ]] && check_loading
}

# A hang is left for the cases to show.
check_loading() {
  local cause
  make_calls /dev/null wait_out_limit "${command[@]}"
  [[ $stopped_for || $status == 0 ]] || reject load "$work/stdout" "$work/stderr"
  cause=$(first_line <"$work/returned")
  [[ $cause ]] && warn "top-level code of '$file' failed ($cause); the function is judged without it"
}

# After a failure. A function's tools have shown that they work by loading it, but not a program's.
check_environment() {
  need_room 1
  [[ $file && ! $callee && $verdict == RE ]] && check_tools
}
