# shellcheck shell=bash
# Builds this project's binary.

# Cargo is asked where it is, since many settings can move it.
build_binary() {
  local json_path='s/.*"executable": *"(([^"\\]|\\.)*)".*/\1/p' unescape='s/\\(.)/\1/g'
  need 'Rust, to build this project' cargo
  cargo build --release --quiet --message-format=json-render-diagnostics \
    --manifest-path="$project/Cargo.toml" >"$work/build" || die "the build failed"
  binary=$(sed -nE "$json_path" "$work/build" | sed -E "$unescape")
  [[ -x $binary ]] || die "cargo built no binary"
}
