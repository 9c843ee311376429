# shellcheck shell=bash
# Finds the test files, and reads them as people save them.

names=() inputs=() answers=()

# Adds the pairs in the given folders to the three lists above.
find_cases() {
  local folder path before
  for folder; do
    folder=${folder%/} before=${#inputs[@]}
    [[ $folder == -* ]] && folder=./$folder # So that no tool takes it for an option.
    (CDPATH='' cd "$folder/" && find -L . ! -name '._*' \( -name '*.in' -o -name '*.out' -o -name '*.ans' \) -print0) |
      LC_ALL=C sort -zV >"$work/found"
    while LC_ALL=C IFS='' read -r -d '' path; do
      add_case "${path#./}" "$#"
    done <"$work/found"
    ((${#inputs[@]} > before || $# == 1)) || warn "no cases in '$folder'"
  done
  ((${#inputs[@]})) || die "no cases in '$*'"
}

# Takes file $1 of $folder, which is one of $2 folders. A pair is added by its input.
add_case() {
  local name=${1%.*} path=$folder/$1 stem=$folder/${1%.*} answer wanted=''
  [[ -e $stem.out ]] && answer=$stem.out || answer=$stem.ans
  [[ -e $answer ]] || wanted="'$stem.out' or '$stem.ans'"
  [[ -e $stem.in ]] || wanted="'$stem.in'"
  if [[ $wanted ]]; then
    [[ $name == */* ]] || die "'$path' is half of a pair; it needs $wanted"
    warn "'$path' is left out; it needs $wanted"
  elif [[ ! -f $path || ! -r $path ]]; then
    die "cannot read '$path'"
  elif [[ $path == *.in ]]; then
    (($2 > 1)) && name=$stem
    names+=("$name") inputs+=("$path") answers+=("$answer")
  elif [[ $path != "$answer" ]] && ! cmp -s "$path" "$answer"; then
    warn "'$answer' and '$path' differ; the first is taken as the answer"
  fi
}

# The text is ASCII, so dropping these bytes undoes UTF-16 and byte-order marks.
plain_text() {
  LC_ALL=C tr -d '\0\357\273\277\376\377'
}

# Prints the lists of input file $1 as a driver takes them, or fails with the reason.
calls_in() {
  plain_text <"$1" | LC_ALL=C awk -f "$parts/calls.awk"
}
