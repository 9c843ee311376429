# shellcheck shell=bash
# Turns what is to be judged into a $command to run.

prepare_solution() {
  local word=${command[0]-}
  if ((${#command[@]} == 0)); then
    build
    command=("$binary")
  elif [[ $word == */* && -f $word && -x $word && $(head -c 2 <"$word" | LC_ALL=C tr -d '\0') == '#!' ]]; then
    return
  elif [[ -f $word && $word == *.* ]] && declare -F "language_${word##*.}" >/dev/null; then
    ((${#command[@]} == 1)) || die "found '${command[1]}' after the file; options go first (see --help)"
    prepare_file "$word"
  else
    check_command "$word"
  fi
}

check_command() {
  local other_language='[.](go|kt|rb|ts|cs|swift|php|scala|dart|hs|lua|ex|erl|rkt)$'
  local advice="for a language that --help does not list, give the command that runs it"
  [[ -f $1 && $1 =~ $other_language ]] && die "cannot start '$1': $advice"
  [[ -f $1 && -x $1 && $1 == */* ]] && return
  [[ $1 != */* && $(type -P -- "$1") ]] && return
  [[ -f $1 && -x $1 ]] && die "cannot start '$1': not on PATH; try './$1'"
  [[ -e $1 ]] && die "cannot start '$1': not an executable file; $advice"
  die "cannot start '$1': not found"
}

# Sets $binary. Cargo is asked where it is, since many settings can move it.
build() {
  need 'Rust, to build this project' cargo
  cargo build --release --quiet --message-format=json-render-diagnostics \
    --manifest-path="$project/Cargo.toml" >"$work/build" || die "the build failed"
  binary=$(sed -nE 's/.*"executable": *"(([^"\\]|\\.)*)".*/\1/p' "$work/build" | sed 's/\\\(.\)/\1/g')
  [[ -x $binary ]] || die "cargo built no binary"
}

# Stops unless the tools $2... are there. $1 is what to install.
need() {
  local tool
  for tool in "${@:2}"; do
    type -P "$tool" >/dev/null || die "$tool was not found; install $1"
  done
}
