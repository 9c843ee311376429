# shellcheck shell=bash
# Has a language's driver call the solution's function.
#
# A driver's last two arguments are files. It makes a call for each line of the first (the
# number of stones, then the stones), and at once writes the result as a line of the second.
# With no calls to make, it only loads the file. Loading fails when the callee is absent, be
# it a function or a method. Otherwise an interpreter's driver writes one line, as an exit
# proves nothing. The line is empty, or says why top-level code failed after the definition.
# An error in the call itself is reported at the place "driver.call".

make_calls() {
  local calls=$1 timer=$2 driver_command=("${@:3}")
  # What a file reads at its top level is not judged, but it should find a list there.
  echo '[2,1]' >"$work/sample"
  : >"$work/returned"
  # What a function prints is not judged.
  execute "$work/sample" "$timer" ignore_flood "${driver_command[@]}" "$calls" "$work/returned"
}
