# Picks from the warnings of GCC or clang those that explain a wrong result, a line each:
#   return LINE      a function can end without a return
#   unset LINE NAME  a variable may be used before it is set
#   call             the driver's arguments do not fit the function
# `spared` is a range of lines, such as 3-7, that get none.

# The line of the solution that a message is about, or 0.
function own_line(    line, range) {
  if (!match($0, /submitted[.]c(pp)?:[0-9]+:/)) return 0
  line = substr($0, RSTART)
  line = substr(line, index(line, ":") + 1) + 0
  split(spared, range, "-")
  return line >= range[1] + 0 && line <= range[2] + 0 ? 0 : line
}

function print_once(text) {
  if (!printed[text]++) print text
}

# It waits for the note that says where it was declared. A use may be inside a header.
function print_variable(declared_in,    place) {
  if (name == "") return
  place = used_in ? used_in : declared_in
  if (declared_in && declared_in != place) name = name " (declared in line " declared_in ")"
  if (place) print_once("unset " place " " name)
  name = ""
}

{ gsub(/\342\200[\230\231]/, "'") } # Curly quotes.

/: warning: / { print_variable(0) }

/: note: .*(declared here|initialize the variable)/ { print_variable(own_line()) }

/: warning: .*uninitialized(-const-(reference|pointer))?[]]$/ && match($0, /'[^'<]+'/) {
  name = substr($0, RSTART, RLENGTH)
  used_in = own_line()
}

/: warning: (control reaches end|no return statement|non-void [a-z]+ does not return)/ && own_line() {
  print_once("return " own_line())
}

/driver[.]call:.*: warning: .*(incompatible-pointer-types|int-conversion)[]]$/ { print_once("call") }

END { print_variable(0) }
