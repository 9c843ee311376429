#!/usr/bin/env bash
# Builds the release binary and runs it on every case.
set -u
shopt -s nullglob dotglob

die() {
  printf 'error: %s\n' "$1" >&2
  exit 2
}

normalize() {
  LC_ALL=C awk '{ sub(/\r$/, ""); print }'
}

project=$(dirname -- "$0")
inputs=("$project"/cases/*.in)
for file in "$project"/cases/*.{in,out}; do
  [[ -f ${file%.*}.in && -f ${file%.*}.out ]] || die "$file is half of a pair"
done
((${#inputs[@]})) || die "no cases in $project/cases"

report=$(cargo build --release --quiet --message-format=json-render-diagnostics \
  --manifest-path="$project/Cargo.toml") || die "the build failed"
binary=$(sed -n 's/.*"executable":"\(.*\)","fresh".*/\1/p' <<<"$report" | sed 's/\\\(.\)/\1/g')

passed=0 failed=0
for input in "${inputs[@]}"; do
  output=$("$binary" <"$input")
  status=$?
  if difference=$(diff <(normalize <"${input%.in}.out") <(normalize <<<"$output")) && ((!status)); then
    passed=$((passed + 1))
    echo "ok    $(basename "$input" .in)"
  else
    failed=$((failed + 1))
    echo "FAIL  $(basename "$input" .in) (exit status $status)"
    head -n 6 <<<"$difference"
  fi
done
echo "$passed passed, $failed failed"
((failed == 0))
