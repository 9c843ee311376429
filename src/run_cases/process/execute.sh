# shellcheck shell=bash
# Runs a process within limits, and ends all that it started.

readonly MAX_OUTPUT=10000000 KILLED=137
# Set in the command's environment, so that all its descendants carry it.
readonly DESCENDANT_TAG="RUN_CASES_$$_$RANDOM=1"
job='' readers=()

# Runs a program on an input file until it ends, or the timer (a function) does.
# Another function, end_flood or ignore_flood, deals with output beyond the maximum.
execute() {
  local input=$1 timer=$2 on_flood=$3 program=("${@:4}")
  local TIMEFORMAT=%3R pipe seconds
  for pipe in "$work"/std{out,err}.pipe; do
    [[ -p $pipe ]] || mkfifo "$pipe" || die "cannot make pipes in '$work'"
  done
  : >"$work/late"
  : >"$work/flooded"
  { # Bash would announce every job that is killed.
    {
      time {
        start "$input" "$timer" "$on_flood" "${program[@]}"
        wait "$job"
        status=$?
      } 2>/dev/null
    } 2>"$work/time"
    stopped_for=''
    # A status of its own shows that it ended in time, however late we come to look.
    [[ $status == "$KILLED" && -s $work/late ]] && stopped_for=lateness
    kill_command
    wait "${readers[@]}"
    [[ -s $work/flooded ]] && stopped_for=flooding
    kill_helpers
  } 2>/dev/null
  job=''
  seconds=$(tail -n 1 "$work/time")
  millis=$((10#0${seconds//[!0-9]/}))
  die_unless_started "${program[0]}"
}

start() {
  local input=$1 timer=$2 on_flood=$3 program=("${@:4}") stream
  set -m # Each job gets a process group, to be killed as one.
  { export "${DESCENDANT_TAG?}"; exec -- "${program[@]}" 9>&-; } >"$work/stdout.pipe" 2>"$work/stderr.pipe" <"$input" &
  job=$! readers=()
  for stream in stdout stderr; do
    # Opened out here, the pipe holds us, and so the timer, until the job is under way.
    { capture "$stream" "$on_flood" <&3 & } 3<"$work/$stream.pipe"
    readers+=($!)
  done
  time_out "$timer" &
  set +m
}

# Only the reader's file is capped, not those that the command writes.
# Unlike head, cat holds nothing back, so killing it loses nothing.
capture() {
  local stream=$1 on_flood=$2
  (trap '' XFSZ; ulimit -f $((MAX_OUTPUT / 512 + 1)); exec cat >"$work/$stream")
  (($(wc -c <"$work/$stream") > MAX_OUTPUT)) || return
  "$on_flood"
}

end_flood() {
  echo >"$work/flooded"
  kill_command
}

ignore_flood() {
  exec cat >/dev/null
}

wait_out_limit() {
  LC_ALL=C sleep "$time_limit"
}

time_out() {
  local timer=$1
  "$timer"
  echo >"$work/late"
  kill_command
  sleep 1 # Only a process out of our reach can hold the pipes open this long.
  rm "$work"/*.pipe
  kill -KILL -- "-${readers[0]}" "-${readers[1]}"
}

# Bash or env complains under its own name when it cannot start a program. The status proves
# nothing: a program may exit with it too, and bash 3.2 gives 1 for a bad #! line.
die_unless_started() {
  local name=$1 complaint
  [[ $status != 0 && -s $work/stderr && ! -s $work/stdout ]] || return 0
  complaint=$(first_line <"$work/stderr")
  case $complaint in
    "${BASH_SOURCE[0]}: "*) complaint=$(without_line_number "${complaint#"${BASH_SOURCE[0]}": }") ;;
    env:* | /usr/bin/env:*) [[ $status == 12[67] ]] || return 0 ;;
    *) return 0 ;;
  esac
  die "cannot start '$name': $complaint"
}

# Bash gives it in the user's language, such as "Zeile 7: " or "7. sor: ", and before any path.
without_line_number() {
  local complaint=$1
  LC_ALL=C sed -E 's,^[^/0-9]*[0-9]+[^/:]*: *,,' <<<"$complaint"
}

kill_command() {
  local environment strays killed=''
  [[ $job ]] && kill -KILL -- "-$job"
  # Where there is a /proc, the tag finds the children that left the process group.
  # One may fork as it is killed, so look again until nothing new turns up.
  while strays=$(grep -l "$DESCENDANT_TAG" /dev/null /proc/[0-9]*/environ); [[ $strays != "$killed" ]]; do
    for environment in $strays; do kill -KILL "${environment//[!0-9]/}"; done
    killed=$strays
  done
}

kill_helpers() {
  local leader
  for leader in $(jobs -p); do kill -KILL -- "-$leader"; done
  wait
  jobs >/dev/null # Takes the notices that bash would otherwise print later.
}
