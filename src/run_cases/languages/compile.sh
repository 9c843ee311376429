# shellcheck shell=bash
# Compiles a solution file, or ends the run with the reason.

# The compiler's own temporary files go with ours.
compile() {
  local compiler=("$@")
  execute /dev/null wait_for_compiler env TMPDIR="$work" "${compiler[@]}"
  ((status == 0)) || reject compile "$work/stdout" "$work/stderr"
}

wait_for_compiler() {
  sleep 600
}

# The step is "compile" or "load".
reject() {
  local step=$1 message_files=("${@:2}")
  report RE "$millis" "$file does not $step"
  cat "${message_files[@]}" | field error
  finish
}
