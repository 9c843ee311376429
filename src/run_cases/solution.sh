# shellcheck shell=bash
# Prepares what is to be judged.

check_command() {
  local name=${command[0]}
  [[ -f $name && -x $name && $name == */* ]] && return
  [[ $name != */* && $(type -P -- "$name") ]] && return
  [[ -f $name && -x $name ]] && die "cannot start '$name': not on PATH; try './$name'"
  [[ -e $name ]] && die "cannot start '$name': not an executable file"
  die "cannot start '$name': not found"
}

# Sets $binary. Cargo is asked where it is, since many settings can move it.
build() {
  type -P cargo >/dev/null || die "cargo was not found; building this project needs Rust"
  cargo build --release --quiet --message-format=json-render-diagnostics \
    --manifest-path="$project/Cargo.toml" >"$work/build" || die "the build failed"
  binary=$(sed -nE 's/.*"executable": *"(([^"\\]|\\.)*)".*/\1/p' "$work/build" | sed 's/\\\(.\)/\1/g')
  [[ -x $binary ]] || die "cargo built no binary"
}
