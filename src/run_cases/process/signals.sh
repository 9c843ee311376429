# shellcheck shell=bash
# However the script ends, its processes and its work folder end with it.

trap_signals() {
  trap clean_up EXIT
  exit_on HUP 129
  exit_on INT 130
  exit_on USR1 130 # From relay_ctrl_c.
  exit_on QUIT 131
  exit_on TERM 143
}

# The trap cleans up by itself, since it may be cutting short an earlier clean_up.
#
# A trap that is due as a $(...) begins is parsed by bash 5.2 as the inside of that, and
# dropped unless it has the closing bracket. At any other time the exit comes first.
exit_on() {
  local signal=$1 exit_status=$2
  # shellcheck disable=SC2064 # The status is meant to be filled in now.
  trap "clean_up; exit $exit_status"$'\n)' "$signal"
}

# Bash forgets an INT that comes just as a command ends. So a process that runs no commands
# takes each Ctrl-C too, and passes it on as another signal. It ends when we close its pipe.
# Older bashes keep INT from a background process, which then only waits.
relay_ctrl_c() {
  mkfifo "$work/alive" || die "cannot make pipes in '$work'"
  exec 9<>"$work/alive"
  # Opened out here, while the pipe is sure to have a writer.
  { await_ctrl_c <&3 9>&- >/dev/null 2>&1 & } 3<"$work/alive"
  disown
}

await_ctrl_c() {
  trap pass_on_ctrl_c INT
  read -r
}

# The script's own trap gets a head start, since two traps at once can crash bash 4.4.
pass_on_ctrl_c() {
  read -r -t 0.05
  (($? > 128)) && kill -USR1 $$ # The pipe is still open.
  exit
}

clean_up() {
  trap '' HUP INT USR1 QUIT PIPE TERM
  exec 9>&- # Ends the relay, which is still a job to wait for if a signal came before its disown.
  kill_helpers
  kill_command
  [[ $work ]] && rm -rf -- "$work"
} 2>/dev/null
