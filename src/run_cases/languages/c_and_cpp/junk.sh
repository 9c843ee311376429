# shellcheck shell=bash
# Fills a C or C++ file's unset locals with junk, unless that could fail a right file.
#
# Junk fails most slips that would pass for zero, but not all: it is even, and GCC makes a bool
# false. The compiler names the files that it could harm, with these warnings:
#
#   frame-larger-than  a big scratch array would be filled again on every call
#   vla                an array that is barely touched would be filled past the end of the stack
#   padded             GCC 12.2 and 13.3 would miscompile an array of padded structs (GCC bug 115527)

JUNK_OPTIONS=(-ftrivial-auto-var-init=pattern -Wframe-larger-than=65536 -Wvla -Wpadded)
readonly HARMS='frame-larger-than|vla|padded'
# Compilers add to the names, as in [-Werror=vla] and [-Wpadded-bitfield].
readonly WARNING_OF_HARM="[[]-W[^ ]*($HARMS)[^ ]*]\$"
readonly SILENCING_PRAGMA="diagnostic[[:blank:]]+ignored.*-W($HARMS|everything)"

set_up_junk() {
  local tool=$1
  may_use_junk=''
  LC_ALL=C grep -aqE "$SILENCING_PRAGMA" "$copy" && return
  # GCC before 12 refuses the option.
  succeeds "$tool" "${JUNK_OPTIONS[@]}" -fsyntax-only -x c /dev/null && may_use_junk=yes
}

# A build that fails is repeated too, so that no warning of harm stands beside its errors.
succeeds_with_harmless_junk() {
  local build=("$@")
  if [[ $may_use_junk ]]; then
    succeeds "${build[@]}" "${JUNK_OPTIONS[@]}"
    LC_ALL=C grep -aqE "$WARNING_OF_HARM" "$work/stderr" || return "$status"
  fi
  succeeds "${build[@]}"
}
