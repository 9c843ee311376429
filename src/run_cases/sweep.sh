# shellcheck shell=bash
# Tries a list for every mix of remainders.

run_sweep() {
  local size answer list total=$(((sweep + 1) * (sweep + 2) * (sweep + 3) / 6 - 1))
  for ((size = 1; size <= sweep && failed == 0; size++)); do
    awk -v size="$size" -f "$parts/sweep.awk" >"$work/lists" || die "cannot write the lists"
    "$binary" --strict <"$work/lists" >"$work/answers" || die "cannot answer the lists"
    paste "$work/answers" "$work/lists" >"$work/pairs" || die "cannot write in '$work'"
    while ((failed == 0)) && read -r answer list; do
      ((passed)) && progress "$passed of $total lists passed"
      echo "$list" >"$work/list"
      echo "$answer" >"$work/answer"
      judge "$work/list" "$work/answer"
    done <"$work/pairs"
  done
  progress ''
  ((failed)) || return
  report "list $((passed + 1)) of $total" "$work/list"
  cat "$work/list"
  "$binary" --explain <"$work/list"
}
