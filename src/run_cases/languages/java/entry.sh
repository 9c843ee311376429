# shellcheck shell=bash

# A class's name becomes a file's, which the JVM spells only in a UTF-8 locale.
# On macOS the locale does not set the language.
JAVAC_WORDS=(LC_ALL=C.UTF-8 javac -J-XX:-UsePerfData -J-Duser.language=en -encoding UTF-8 -nowarn)
JAVA_WORDS=(LC_ALL=C.UTF-8 java -XX:-UsePerfData -Duser.language=en -Xss256m)

language_java() {
  local here=$parts/languages/java imports javac has_entry_point arguments
  local type='(class|interface|enum|record) @@.*' # class @@<T> extends Base
  local syntax=(pattern="$C_DEFINITION" class_header="$type")
  [[ ${_JAVA_OPTIONS-} ]] && _JAVA_OPTIONS+=' -Duser.language=en' # It overrides the command line.
  need_tools 'a Java JDK, 8 or later' javac java
  probe=(java_works)
  copy_solution java "${SLASH_COMMENTS[@]}" "$DOUBLE_QUOTED" "$CHARACTER" "$TRIPLE_QUOTED"
  find_callee "${syntax[@]}"
  [[ $callee ]] || find_definition main "${syntax[@]}"
  owner=$class has_entry_point=$full_name
  signature="boolean $callee_name(int[] stones)"
  class_demand=$MAKEABLE_CLASS
  # javac says the same of a misspelt System, so the line that it quotes must be an import:
  # "package org.junit does not exist  import org.junit.Test;  ^"
  missing_import='does not exist +(package [^;]*; *)?(import [^;]*; *)+(/[^^]*)?\^'

  # With no package and no public class, the name and place of the file do not matter.
  replace_code pattern='package +[^;]*;'
  replace_code pattern=public followed_by='( +(final|abstract|sealed))* +(class|interface|enum|record) '
  printf -v imports 'import java.%s.*; ' io math util util.concurrent util.function util.stream
  filter_copy sed "1s/^/$imports/"
  error_filter=$here/errors.awk
  javac=("${JAVAC_WORDS[@]}" -cp "$work" -d "$work" "$copy" "$here/driver.java")
  if ! succeeds "${javac[@]}"; then
    enclose_members "${syntax[@]}" || reject compile "$work/stdout" "$work/stderr"
    compile "${javac[@]}"
  fi
  [[ $has_entry_point ]] || reject load - <<<'it has no main method either'

  owner=${owner//./\$} # As the JVM spells a nested class.
  # From Java 25 on, javac itself encloses bare members, in a class with the file's name.
  [[ -f $work/$owner.class ]] || owner=submitted${owner:+\$$owner}
  arguments=("$owner")
  [[ $callee ]] && arguments=(RunCasesDriver "$owner" "$callee_name")
  launcher=(env "${JAVA_WORDS[@]}" -cp "$work" "${arguments[@]}")
}

# The lines between marks may be members of a class. Puts that around them again, after any
# imports, and around the $owner. It keeps its name, which they may use. Fails if there is none.
enclose_members() {
  local syntax=("$@") last_import outer
  [[ $has_marks ]] || return
  last_import=$(LC_ALL=C grep -anw import "$work/code" | tail -n 1 | LC_ALL=C cut -d : -f 1)
  # The finder tells the class of a definition, not of a line. So in the whole file, a made-up
  # method takes the place of each start mark below the imports, and the finder is asked for that.
  LC_ALL=C tr -d '\r' <"$file" | LC_ALL=C sed -E "$last_import,\$s,/[/*].*($START_MARK).*,at_mark() {}," >"$work/whole"
  blank_noise "$work/whole"
  find_definition at_mark "${syntax[@]}"
  outer=${class##*.}
  [[ $outer ]] || return
  filter_copy sed -e "$((last_import + 1))s/^/class $outer { /" -e "\$s/\$/}/"
  owner=$outer${owner:+.$owner}
}

java_works() {
  echo 'class Probe { public static void main(String[] args) { Runnable lambda = () -> {}; } }' >"$work/Probe.java"
  succeeds "${JAVAC_WORDS[@]}" -d "$work" "$work/Probe.java" && succeeds "${JAVA_WORDS[@]}" -cp "$work" Probe
}
