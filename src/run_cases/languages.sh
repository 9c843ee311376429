# shellcheck shell=bash
# One entry for each ending of a solution file. It compiles $copy, and sets $command to run
# the whole program or, if there is a $callee, the driver.
#
# A driver gets two more arguments. It makes a call for each line of the first file (the
# number of stones, then the stones), and at once writes the result as a line of the second.

readonly C_DEFINITION='@@ ?[(][^()]*[)][^;()]*[{]'

language_py() {
  need 'Python 3' python3
  read_solution driver.py . 'def +@@ *[(]|@@ *= *lambda' python
  compile python3 -I -m py_compile "$copy"
  command=(python3 -B "$driver" "$copy" "$beside/${file##*/}" "$callee")
}

language_c() {
  need 'a C compiler' cc
  read_solution driver.c . "$C_DEFINITION"
  [[ $callee ]] || driver=$copy
  compile cc -O2 -w -iquote "$work" -iquote "$beside" -DCALLEE="$callee" "$driver" -o "$work/program" -lm
  command=("$work/program")
}

language_cpp() {
  need 'a C++ compiler' c++
  read_solution driver.cpp :: "$C_DEFINITION"
  [[ $callee ]] || driver=$copy
  [[ $class ]] && found="$class().${callee##*:}"
  compile c++ -std=gnu++2a -O2 -w -iquote "$work" -iquote "$beside" -idirafter "$parts/drivers" \
    -DCALLEE="$found" "$driver" -o "$work/program"
  command=("$work/program")
}

language_cc() {
  language_cpp
}

language_java() {
  local imports='import java.util.*; import java.util.function.*; import java.util.stream.*; import java.util.concurrent.*;'
  need 'a Java JDK' javac java
  read_solution driver.java . "$C_DEFINITION"
  # With no package and no public class, the name and place of the file do not matter.
  edit_copy -e 's/^[[:space:]]*package [^;]*;//' -e "1s/^/$imports /" \
    -e 's/public[[:space:]]+((final |abstract )*(class|interface|enum|record) )/\1/g'
  compile javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -cp "$work" -d "$work" "$copy" "$driver"
  command=(java -XX:-UsePerfData -XX:+UseSerialGC -Xss256m -cp "$work")
  if [[ $callee ]]; then command+=(RunCasesDriver); else look_for main . "$C_DEFINITION"; fi
  [[ $found ]] || { echo 'it has no main method either' >"$work/stderr"; fail_to load; }
  class=${class:-submitted} # That of a file with no class, from Java 25 on.
  command+=("${class//./\$}" ${callee:+"${callee##*.}"})
}

language_js() {
  need Node.js node
  read_solution driver.mjs . "$C_DEFINITION|@@ ?[=:] ?(function|([(][^()]*[)]|[A-Za-z_]+) ?=>)"
  # Only import and export make a file a module, which is strict.
  grep -Eq '(^|[;}])[[:space:]]*(import|export)[ {*]' "$copy" || { mv "$copy" "${copy%mjs}cjs"; copy=${copy%mjs}cjs; }
  compile node --check "$copy"
  command=(node --stack-size=$((stack_kb * 7 / 8)) "$copy")
  [[ $callee ]] && command=("${command[@]:0:2}" "$driver" "$copy" "$class" "${callee##*.}")
}

language_rs() {
  local root instance
  need Rust rustc
  read_solution driver.rs :: 'fn @@ ?[(<]'
  root=$copy
  if [[ $callee ]]; then
    instance="$class {}"
    grep -q Default "$copy" && instance="$class::default()"
    grep -q 'fn new()' "$copy" && instance="$class::new()"
    [[ $parameters == *self* ]] && found="($instance).${callee##*:}"
    # From inside the file, a private function can be reached too.
    echo "use crate::*; pub fn judged(stones: Vec<i32>) -> impl std::fmt::Debug { $found(stones) }" >>"$copy"
    root=$work/driver.rs
    cp "$driver" "$root"
  fi
  compile rustc -O --edition 2021 --cap-lints allow "$root" -o "$work/program"
  command=("$work/program")
}
