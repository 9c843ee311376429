# shellcheck shell=bash
# Compiles a C or C++ file, and passes on the warnings that explain a wrong result.

WANTED_WARNINGS=(-Wreturn-type -Wuninitialized)

# The two standards are options, the preferred one first.
compile_c() {
  local driver=$1 standards=("$2" "$3") compiler=("${@:4}" "${c_options[@]}") source=$copy
  if [[ $callee ]]; then
    source=$driver
    reject_if_c_is_left_open "${driver%.*}.h" "${standards[@]}" "${compiler[@]}"
  fi
  build_with_warnings "${standards[@]}" "${compiler[@]}" "$source"
  pass_on_warnings
  [[ $lacks_sanitizers ]] &&
    warn "$lacks_sanitizers cannot run the sanitizers here, so memory errors and overflows that LeetCode finds may pass"
  launcher=("$work/program")
}

# What is left open would take in the driver, and be reported there. So the file is checked alone.
reject_if_c_is_left_open() {
  local header=$1 standards=("$2" "$3") compiler=("${@:4}")
  seems_left_open || return
  succeeds_with_either "${standards[@]}" "${compiler[@]}" -w -fsyntax-only \
    -include "$header" -Dmain=submitted_main "$copy" || reject compile "$work/refusal"
}

# A brace, or else a string, a comment or a character that was not blanked as noise.
seems_left_open() {
  local opening closing
  opening=$(LC_ALL=C tr -cd '{' <"$work/code" | wc -c)
  closing=$(LC_ALL=C tr -cd '}' <"$work/code" | wc -c)
  ((opening != closing)) || has_code "\"|/[*]|[^[:xdigit:]]'"
}

# Leaves the program in $work/program, and its warnings in $work/stderr.
build_with_warnings() {
  local preferred=$1 fallback=$2 compiler=("${@:3}") standard
  local build=("${compiler[@]}" -lm -o "$work/program")
  succeeds "${build[@]}" "$preferred" "${WANTED_WARNINGS[@]}" && return
  # A warning must neither fail the file nor crowd out its errors, so the next tries have none.
  if failed_only_for_warnings && succeeds "${build[@]}" "$preferred" -w; then
    standard=$preferred
  elif succeeds_instead "$fallback" "${build[@]}" -w; then
    standard=$fallback
  else
    reject compile "$work/refusal"
  fi
  # This one is only for the warnings, and may fail.
  succeeds "${compiler[@]}" -c -o "$work/spare" "$standard" "${WANTED_WARNINGS[@]}"
}

# A pragma can make an error of a warning, which is then marked -Werror.
failed_only_for_warnings() {
  ! headlines_in "$work/stderr" | grep -aqv -e -Werror
}

# Where a function is called, the file's own main never runs, so warnings about it are left out.
# find_definition puts the range of that main in $lines.
pass_on_warnings() {
  local kind place detail lines=''
  [[ $callee ]] && find_definition main pattern="$C_DEFINITION"
  LC_ALL=C awk -f "$parts/languages/c_and_cpp/warnings.awk" spared="$lines" - <"$work/stderr" >"$work/warnings"
  while read -r kind place detail; do
    case $kind in
      return) warn "$file:$place: a function can end here without a return; LeetCode refuses that" ;;
      unset) warn_at_end "$file:$place: $detail may be used before it is set" ;;
      call) hint_signature ;;
    esac
  done <"$work/warnings"
}
