# Under each error, javac quotes a line of the COPY and points into it. This quotes the line
# of the FILE instead, which has its `public` and lacks the added imports.

function read_lines(path, lines,    line, count) {
  while ((getline line < path) > 0) {
    gsub(/^\357\273\277|\r$/, "", line)
    gsub(/\t/, " ", line)
    lines[++count] = line
  }
}

BEGIN {
  read_lines(ENVIRON["COPY"], compiled)
  read_lines(ENVIRON["FILE"], saved)
}

NR == quote_at { $0 = saved[number] }

NR == quote_at + 1 && /^ *\^$/ {
  added = length(compiled[number]) - length(saved[number])
  $0 = substr($0, added + 1)
}

match($0, /submitted[.]java:[0-9]+: /) {
  number = substr($0, RSTART + length("submitted.java:")) + 0
  quote_at = NR + 1
}

{ print }
