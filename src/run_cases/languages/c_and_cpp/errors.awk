# Cuts the error text of a C or C++ compiler or sanitizer down to what is about the solution.

# A warning about the driver goes with its quoted lines and its notes, up to the next message.
/^[^ ].*[^ ]: / && !/: note: / { is_about_driver = /driver[.](call|c|cpp):[0-9:]+ warning: / }
is_about_driver { next }

/^(In file included| +) from (.*driver[.][ch]|<)/ { next }
/driver[.](call|c|cpp): In function/ { next }
# The script's options are meant for several compilers, and an old GCC remarks on some.
/^At top level:$|^cc1: (warning|note): .*command.line option/ { next }
/^=+$|^AddressSanitizer(:DEADLYSIGNAL| can not)/ { next }
/^SUMMARY: [A-Za-z]+Sanitizer/ { exit } # It repeats the message, and the memory map follows.

{
  sub(/^==[0-9]+==/, "")
  sub(/ at pc 0x.*| [(]pc 0x.*/, "")
  sub(/^ +#[0-9]+ 0x[0-9a-f]+ (in)? */, "    at ")
  print
}
