# shellcheck shell=bash
# Makes a solution file ready to run: the steps that all entries of languages.sh share.

readonly FUNCTIONS='stoneGameIX stone_game_ix firstPlayerWins first_player_wins'
# A solution file, our copy of it, and the function to call in it, if there is one.
file='' copy='' callee=''

prepare_file() {
  file=$1
  [[ -r $file ]] || die "cannot read '$file'"
  (($(LC_ALL=C tr -cd '\0' <"$file" | wc -c) == 0)) || die "'$file' has NUL bytes, as UTF-16 does; save it as UTF-8"
  beside=$(CDPATH='' cd -- "$(dirname -- "$file")/" && pwd)
  "language_${file##*.}"
  [[ $callee ]] || return
  # What a file reads at its top level is not judged, but it should find a list there.
  echo '[2,1]' >"$work/sample"
  : >"$work/calls"
  command+=("$work/calls" "$work/returned")
  make_calls
  [[ $stopped_for || $status == 0 ]] || fail_to load
}

# Sets $driver to file $1 of drivers/. Makes the $copy, with the same ending and the
# file's line numbers, and looks in it for the function; $2... are as for look_for.
read_solution() {
  driver=$parts/drivers/$1 copy=$work/submitted.${1##*.}
  [[ -r $driver ]] || die "src/run_cases/drivers/$1 is missing"
  LC_ALL=C awk '
    NR == 1 { sub(/^\357\273\277/, "") }
    { sub(/\r$/, ""); lines[NR] = $0 }
    /@lc code=(start|begin)/ && !start { start = NR }
    /@lc code=end/ { end = NR }
    END { for (i = 1; i <= NR; i++) print (i > start && (!end || i < end) ? lines[i] : "") }
  ' <"$file" >"$copy" || die "cannot write in '$work'"
  look_for "$FUNCTIONS" "${@:2}"
  callee=$found
  if [[ $callee ]]; then
    say "calling $callee in $file"
  else
    say "running $file as a whole program: it defines none of ${FUNCTIONS// /, }"
  fi
}

# Sets $class, $found and $parameters, as definition.awk describes.
look_for() {
  LC_ALL=C awk -v names="$1" -v separator="$2" -v pattern="$3" -v python="${4-}" \
    -f "$parts/definition.awk" "$copy" >"$work/definition" || die "cannot read '$file'"
  { read -r class; read -r found; read -r parameters; } <"$work/definition"
}

# Runs a compiler, whose own temporary files then go with ours.
compile() {
  local command time_limit=600
  command=(env TMPDIR="$work" "$@")
  execute /dev/null
  ((status == 0)) || fail_to compile
}

edit_copy() {
  LC_ALL=C sed -E "$@" "$copy" >"$work/edited" && mv "$work/edited" "$copy"
}
