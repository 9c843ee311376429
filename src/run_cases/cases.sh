# shellcheck shell=bash
# Finds the test files.

find_cases() {
  local file
  for file in "$cases"/*.in "$cases"/*.out; do
    [[ -e ${file%.*}.in && -e ${file%.*}.out ]] || die "'$file' is half of an .in and .out pair"
    [[ -f $file && -r $file ]] || die "cannot read '$file'"
  done
  inputs=("$cases"/*.in)
  ((${#inputs[@]})) || die "no cases in '$cases'"
}
