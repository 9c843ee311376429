# shellcheck shell=bash

# The user's build cache is used, but not their workspace or flags, and nothing is downloaded.
GO_WORDS=(GO111MODULE=on GOFLAGS=-mod=readonly GOPROXY=off GOTOOLCHAIN=local GOWORK=off go)
readonly GO_PACKAGES='bufio bytes cmp container/heap container/list container/ring errors fmt io log maps
  math math/big math/bits math/rand os reflect regexp runtime runtime/debug slices sort strconv strings
  sync time unicode unicode/utf8'

language_go() {
  # shellcheck disable=SC2016 # The backquotes are Go's.
  local raw_string='`[^`]*`'
  local package=main target=.
  need_tools 'Go 1.21 or later' go
  probe=(go_works)
  copy_solution go "${SLASH_COMMENTS[@]}" "$DOUBLE_QUOTED" "$raw_string" "$CHARACTER"
  find_callee pattern='(func|[)]) ?@@ ?[([]|var @@ ?= ?func' qualifier='func ?[(]([^()]*[ *])?@@ ?[)]'
  signature="func $callee_name(stones []int) bool"
  missing_import='cannot find module providing|no required module provides|is not in (std|GOROOT)|relative import'
  error_headline='^[^ ]*[.](go|call):[0-9]+:[0-9]+: [^ ]'
  if [[ $callee ]]; then
    # In a package of its own, the file's main is just a function, and no name can clash.
    package=solution target=./driver
    add_go_driver
  fi
  replace_code pattern='package +[^ ;]+;?'
  # A build constraint would leave the file out. The comment keeps the first line's columns.
  filter_copy sed -E -e 's,^//(go:build| ?[+]build) .*,,' -e "1s,^,package $package; /*line :1:1*/,"
  error_filter=$parts/languages/go/errors.awk
  compile "${GO_WORDS[@]}" -C "$work" mod init solution
  imported=''
  until succeeds "${GO_WORDS[@]}" -C "$work" build -gcflags=solution=-e -o program "$target"; do
    import_undefined_packages || reject compile "$work/stderr"
  done
  launcher=("$work/program")
}

# The call stands in the solution's package, where it can reach a lower-case name.
add_go_driver() {
  local call=$callee
  [[ $class ]] && call="new($class).$callee_name"
  mkdir "$work/driver"
  cp "$parts/languages/go/driver.go" "$work/driver/"
  printf '%s\n' 'package solution' '//line driver.call:1:1' \
    "func Judged(stones []int) interface{} { return $call(stones) }" >"$work/driver.go"
}

# Only the compiler can tell a package from a variable of the same name. Fails if it missed none.
import_undefined_packages() {
  local path imports=''
  for path in $GO_PACKAGES; do
    [[ $imported == *"\"$path\""* ]] && continue
    grep -qE "undefined: ${path##*/}( |\$)" "$work/stderr" && imports+="import \"$path\"; "
  done
  [[ $imports ]] || return
  imported+=$imports
  filter_copy sed "1s,; ,; $imports,"
}

go_works() {
  # The package came with 1.21.
  echo 'package main; import _ "slices"; func main() {}' >"$work/probe.go"
  succeeds "${GO_WORDS[@]}" -C "$work" run probe.go
}
