# shellcheck shell=bash
# What must be in place before any process runs, and is undone however the script ends.

make_work_folder() {
  work=$(mktemp -d "${TMPDIR:-/tmp}/run_cases.XXXXXX") || die "cannot make a temporary folder"
  trap clean_up EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 131' QUIT
  trap 'exit 143' TERM
  work=$(CDPATH='' cd -- "$work" && pwd -P) # As error messages will spell it.
}

set_limits() {
  stack_kb=262144
  if ! ulimit -Ss "$stack_kb" 2>/dev/null; then
    stack_kb=$(ulimit -Hs)
    ulimit -Ss "$stack_kb"
  fi
  ulimit -c 0
}

clean_up() {
  trap '' HUP INT QUIT PIPE TERM
  kill_helpers
  kill_command
  rm -rf -- "$work"
} 2>/dev/null
