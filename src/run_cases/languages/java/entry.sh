# shellcheck shell=bash

language_java() {
  local imports='import java.util.*; import java.util.function.*; import java.util.stream.*; import java.util.concurrent.*;'
  need 'a Java JDK' javac java
  copy_solution java
  find_callee separator=. pattern="$C_DEFINITION"
  # With no package and no public class, the name and place of the file do not matter.
  edit_copy -e 's/^[[:space:]]*package [^;]*;//' -e "1s/^/$imports /" \
    -e 's/public[[:space:]]+((final |abstract )*(class|interface|enum|record) )/\1/g'
  compile javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -cp "$work" -d "$work" \
    "$copy" "$parts/languages/java/driver.java"

  launcher=(java -XX:-UsePerfData -XX:+UseSerialGC -Xss256m -cp "$work")
  if [[ $callee ]]; then
    launcher+=(RunCasesDriver "$(java_class)" "${callee##*.}")
  else
    find_definition main separator=. pattern="$C_DEFINITION"
    [[ $full_name ]] || reject load - <<<'it has no main method either'
    launcher+=("$(java_class)")
  fi
}

# The name of $class for the JVM. From Java 25 on, a file with no class gets its own name.
java_class() {
  local dotted=${class:-submitted}
  echo "${dotted//./\$}"
}
