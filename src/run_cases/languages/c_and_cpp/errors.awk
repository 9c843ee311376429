# Cuts the error text of a C or C++ compiler or sanitizer down to what is about the solution.

/^(In file included| +) from (.*driver[.][ch]|<)/ { next }
/driver[.]call: In function/ { next }
/^At top level:$|^cc1: note: unrecognized command-line option/ { next } # The option is clang's.
/^=+$|^AddressSanitizer(:DEADLYSIGNAL| can not)/ { next }
/^SUMMARY: [A-Za-z]+Sanitizer/ { exit } # It repeats the message, and the memory map follows.

{
  sub(/^==[0-9]+==/, "")
  sub(/ at pc 0x.*| [(]pc 0x.*/, "")
  sub(/^ +#[0-9]+ 0x[0-9a-f]+ (in)? */, "    at ")
  print
}
