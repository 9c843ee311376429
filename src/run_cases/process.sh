# shellcheck shell=bash
# Runs a process within limits, and ends all that it started.

# Runs the command on file $1. Sets $status, $seconds and $stopped_for,
# and fills $work/stdout and $work/stderr.
execute() {
  local TIMEFORMAT=%3R stdout_reader stderr_reader
  : >"$work/late"
  : >"$work/flooded"
  { time { start "$1"; wait "$job"; status=$?; } 2>/dev/null; } 2>"$work/time"
  kill_command
  # The output is whole once nothing holds the pipes. A child can hide for an instant in exec.
  while kill -0 "$stdout_reader" || kill -0 "$stderr_reader"; do kill_command; done
  stopped_for='' # Settled before the timer is killed, which can set it off.
  [[ -s $work/late ]] && stopped_for=lateness
  [[ -s $work/flooded ]] && stopped_for=flooding
  kill_helpers
  job=''
  seconds=$(tail -n 1 "$work/time")
} 2>/dev/null # Bash would announce every job that is killed.

start() {
  set -m # Each job gets a process group, to be killed as one.
  { export "${TAG?}"; exec -- "${command[@]}"; } >"$work/stdout.pipe" 2>"$work/stderr.pipe" <"$1" &
  job=$!
  capture stdout &
  stdout_reader=$!
  capture stderr &
  stderr_reader=$!
  LC_ALL=C sleep "$time_limit" | time_out &
  set +m
}

# Caps a stream through a pipe; ulimit would cap every file that the command writes.
capture() {
  head -c $((MAX_OUTPUT + 1)) >"$work/$1" <"$work/$1.pipe"
  (($(wc -c <"$work/$1") > MAX_OUTPUT)) || return
  echo >"$work/flooded"
  kill_command
}

# Acts when its stdin closes.
time_out() {
  read -r
  echo >"$work/late"
  kill_command
  sleep 1 # Only a process out of our reach can hold the pipes open this long.
  kill -KILL -- "-$stdout_reader" "-$stderr_reader"
}

kill_command() {
  local file strays
  [[ $job ]] && kill -KILL -- "-$job"
  # Where there is a /proc, the tag finds the children that left the process group.
  while strays=$(grep -l "$TAG" /dev/null /proc/[0-9]*/environ); [[ $strays ]]; do
    for file in $strays; do kill -KILL "${file//[!0-9]/}"; done
  done
}

kill_helpers() {
  local leader
  for leader in $(jobs -p); do kill -KILL -- "-$leader"; done
  wait
  jobs >/dev/null # Takes the notices that bash would otherwise print later.
}

clean_up() {
  trap '' HUP INT QUIT PIPE TERM
  kill_helpers
  kill_command
  rm -rf -- "$work"
} 2>/dev/null
