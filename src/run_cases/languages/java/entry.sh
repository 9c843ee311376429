# shellcheck shell=bash

# A class's name becomes a file's, which the JVM spells only in a UTF-8 locale.
JAVAC=(LC_ALL=C.UTF-8 javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn)
JAVA=(LC_ALL=C.UTF-8 java -XX:-UsePerfData -Xss256m)

language_java() {
  local here=$parts/languages/java imports
  local syntax=(pattern="@@ ?${PARAMETERS}[^;(){}=]*[{]" class_header='(class|interface|enum|record) @@.*')
  need_tools 'a Java JDK, 8 or later' java_works javac java
  copy_solution java "${SLASH_COMMENTS[@]}" "$DOUBLE_QUOTED" "$CHARACTER" "$TRIPLE_QUOTED"
  find_callee "${syntax[@]}"
  signature="boolean $callee_name(int[] stones)"
  # javac says the same of a misspelt System, so the line that it quotes must be an import.
  missing_import='does not exist +(package [^;]*; *)?(import [^;]*; *)+(/[^^]*)?\^'

  # With no package and no public class, the name and place of the file do not matter.
  replace_code pattern='package +[^;]*;'
  replace_code pattern=public followed_by='( +(final|abstract|sealed))* +(class|interface|enum|record) '
  printf -v imports 'import java.%s.*; ' io math util util.concurrent util.function util.stream
  filter_copy sed "1s/^/$imports/"
  error_filter=$here/errors.awk
  compile "${JAVAC[@]}" -cp "$work" -d "$work" "$copy" "$here/driver.java"

  launcher=(env "${JAVA[@]}" -cp "$work")
  if [[ $callee ]]; then
    launcher+=(RunCasesDriver "$(java_class)" "$callee_name")
  else
    find_definition main "${syntax[@]}"
    [[ $full_name ]] || reject load - <<<'it has no main method either'
    launcher+=("$(java_class)")
  fi
}

# The name of $class for the JVM. From Java 25 on, a file with no class gets its own name.
java_class() {
  local dotted=${class:-submitted}
  echo "${dotted//./\$}"
}

java_works() {
  echo 'class Probe { public static void main(String[] args) { Runnable lambda = () -> {}; } }' >"$work/Probe.java"
  succeeds "${JAVAC[@]}" -d "$work" "$work/Probe.java" && succeeds "${JAVA[@]}" -cp "$work" Probe
}
