# Leaves out the compiler's headings, and puts each frame of Go's first stack on one line.

/^# solution/ { next }
/^goroutine [0-9]+ / && ++goroutines > 1 { exit }

# A frame is a call, and then its place on an indented line.
/^ [^ ].*[.](go|s):[0-9]+( |$)/ && call {
  sub(/[(][^()]*[)]$/, "", call)
  sub(/ [+]0x.*| fp=0x.*/, "")
  print "    at " call " (" substr($0, 2) ")"
  call = ""
  next
}

call { print call; call = "" }
/^[^ ]+[(].*[)]$/ { call = $0; next }

{
  sub(/^[.]\//, "")
  print
}

END { if (call) print call }
