# shellcheck shell=bash
# What must be in place before any process runs.

work=''

make_work_folder() {
  work=$(
    trap '' HUP INT QUIT TERM # Once there is a folder, its name must reach us.
    folder=$(mktemp -d "${TMPDIR:-/tmp}/run_cases.XXXXXX") || exit
    CDPATH='' cd -- "$folder" && pwd -P # As error messages will spell it.
  ) || die "cannot make a temporary folder"
}

set_limits() {
  stack_kb=262144
  if ! ulimit -Ss "$stack_kb" 2>/dev/null; then
    stack_kb=$(ulimit -Hs)
    ulimit -Ss "$stack_kb"
  fi
  ulimit -c 0
}

# It would spoil an answer, and what is matched in a tool's output.
ignore_forced_colour() {
  unset FORCE_COLOR CLICOLOR_FORCE PYTHON_COLORS GREP_OPTIONS
}

# On a full disk anything may fail, and its error text be lost too.
need_room() {
  local megabytes=$1 complaint
  complaint=$(trap '' XFSZ; head -c $((megabytes << 20)) /dev/zero 2>&1 >"$work/room") ||
    die "there is no room to work in '${work%/*}' (${complaint##*: }); free some, or set TMPDIR"
  rm "$work/room"
}
