# shellcheck shell=bash
# Finds the pairs of test files.

case_names=() case_inputs=() case_answers=()

find_cases() {
  local folders=("$@") folder prefix='' path count_before
  local pair='a case is NAME.in with NAME.out or NAME.ans'
  for folder in "${folders[@]}"; do
    folder=${folder%/}
    [[ $folder == -* ]] && folder=./$folder # So that no tool takes it for an option.
    ((${#folders[@]} > 1)) && prefix=$folder/
    count_before=${#case_inputs[@]}
    list_test_files "$folder" >"$work/found"
    while LC_ALL=C IFS='' read -r -d '' path; do
      add_case "$folder" "${path#./}" "$prefix"
    done <"$work/found"
    if ((${#case_inputs[@]} == count_before && ${#folders[@]} > 1)); then
      warn "no cases in '$folder'; $pair"
    fi
  done
  ((${#case_inputs[@]})) || die "no cases in '${folders[*]}'; $pair"
}

# In natural order, relative to the folder, and each ended by a NUL.
# macOS puts ._NAME in archives, and Emacs keeps .#NAME beside a file with unsaved edits.
list_test_files() {
  local folder=$1
  (
    CDPATH='' cd "$folder/" || exit
    find -L . ! -name '._*' ! -name '.#*' \( -name '*.in' -o -name '*.out' -o -name '*.ans' \) -print0
  ) | LC_ALL=C sort -zV
}

# Takes any of a pair's files. The pair is added by its input, with the prefix on its name.
add_case() {
  local folder=$1 relative_path=$2 prefix=$3
  local name=${relative_path%.*} path=$folder/$relative_path wanted=''
  local input=$folder/$name.in answer=$folder/$name.out
  [[ -e $answer ]] || answer=$folder/$name.ans
  [[ -e $answer ]] || wanted="'$folder/$name.out' or '$answer'"
  [[ -e $input ]] || wanted="'$input'"
  if [[ $wanted ]]; then
    [[ $name == */* ]] || die "'$path' is half of a pair; it needs $wanted"
    warn "'$path' is left out; it needs $wanted"
  elif [[ ! -f $path || ! -r $path ]]; then
    die "cannot read '$path'"
  elif [[ $path == "$input" ]]; then
    case_names+=("$prefix$name") case_inputs+=("$input") case_answers+=("$answer")
  elif [[ $path != "$answer" ]] && ! cmp -s "$path" "$answer"; then
    warn "'$answer' and '$path' differ; the first is taken as the answer"
  fi
}
