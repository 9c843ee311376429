# shellcheck shell=bash
# The indented lines under a failure.

readonly DETAILED_FAILURES=3 MAX_SHOWN=500 MAX_INPUT_LINES=16 LINES_READ_AT_EACH_END=5000

# Describes the last run judged. Its result is what the program printed or the function returned.
describe() {
  local input=$1 result=$2 printed=$3
  ((failed <= DETAILED_FAILURES)) || return
  describe_input "$input"
  describe_result "$result"
  ends_of "$printed" | field printed
  ends_of "$work/stderr" | field stderr "$error_filter"
}

describe_input() {
  local input=$1 bytes lines
  bytes=$(wc -c <"$input")
  lines=$(wc -l <"$input")
  if [[ $input == "$work/list" ]]; then
    echo "    input:    $(<"$input")" # The sweep's list is in no file, so it is never cut.
  elif ((bytes > MAX_SHOWN || lines > MAX_INPUT_LINES)); then
    describe_long_input "$input" | field input
  elif [[ $callee ]]; then
    plain_text <"$input" | field input
  else
    field input <"$input"
  fi
}

describe_long_input() {
  local input=$1 wrong_list=''
  say "$input"
  calls_in "$input" >"$work/lists" && wrong_list=$(list_of_first_difference)
  LC_ALL=C awk -f "$parts/report/tally.awk" -f "$parts/report/lists.awk" \
    only="$wrong_list" room="$MAX_SHOWN" - <"$work/lists"
}

# Prints its number, which is known only where there is one list for each answer.
list_of_first_difference() {
  local list_count answer_count number
  has_diff_to_show || return
  # A program that did not end well may have lost answers in its buffer. A driver holds none back.
  [[ $callee || $verdict == WA ]] || return
  list_count=$(wc -l <"$work/lists")
  answer_count=$(wc -l <"$work/expected")
  read -r number <"$work/diff"
  ((list_count == answer_count && number <= list_count)) && echo "$number"
}

has_diff_to_show() {
  [[ -s $work/diff && $(LC_ALL=C grep -c '' "$work/expected") -gt 1 ]]
}

describe_result() {
  local result=$1
  if has_diff_to_show; then
    LC_ALL=C sed '1s/.*/answer & is the first to differ (- expected, + got)/' "$work/diff" | field diff
    return
  fi
  field_or_nothing expected "$work/expected"
  field_or_nothing got "$result"
}

field_or_nothing() {
  local label=$1 path=$2
  if [[ -s $path ]]; then
    ends_of "$path" | field "$label"
  else
    echo '(nothing)' | field "$label"
  fi
}

# Spares the excerpt millions of lines that it would not show.
ends_of() {
  local path=$1 lines
  lines=$(wc -l <"$path")
  if ((lines <= 2 * LINES_READ_AT_EACH_END)); then
    cat "$path"
  else
    head -n "$LINES_READ_AT_EACH_END" "$path"
    tail -n "$LINES_READ_AT_EACH_END" "$path"
  fi
}

# Prints an excerpt of stdin, if it holds anything, beside a label. The filter is an awk file.
# A compiler's errors are given room for a number of lines.
field() {
  local label=$1: filter=${2-} room=${3-} line
  LC_ALL=C tr '\0\t' '? ' | LC_ALL=C cut -b 1-$((4 * MAX_SHOWN + 1)) | run_filter "$filter" |
    run_filter "${room:+$parts/report/whole_errors.awk}" room="$room" headline="$error_headline" |
    run_filter "$parts/report/excerpt.awk" room="$room" |
    while LC_ALL=C IFS='' read -r line; do
      ((${#line} > MAX_SHOWN)) && line=${line:0:MAX_SHOWN}...
      printf '    %-10s' "$label"
      say "$line"
      label=''
    done
}

run_filter() {
  local filter=$1 settings=("${@:2}" -)
  if [[ $filter ]]; then
    COPY=$copy FILE=$file LC_ALL=C awk -f "$filter" "${settings[@]}"
  else
    cat
  fi
}
