# Turns each [...] into a line of plain integers: how many stones, then the stones.
# If it cannot, it fails, and its last line is the reason.

BEGIN { RS = "["; line = 1 }

function refuse(cause) {
  print "line " line ": " cause
  refused = 1
  exit 1
}

# Whether the list is only commas between numbers that need neither a check nor rewriting.
function is_plain(list,    between_commas) {
  between_commas = "," list ","
  if (between_commas ~ /[^0-9,]/ || index(between_commas, ",0") || index(between_commas, ",,")) return 0
  return between_commas !~ /,[0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]/
}

function print_call(list,    count, stones, i) {
  gsub(/[,\r\n\v\f]/, " ", list)
  gsub(/[-+]/, " &", list)
  count = split(list, stones, " ")
  for (i = 1; i <= count; i++)
    if (stones[i] !~ /^[-+]?[0-9]+$/ || stones[i] + 0 > 2147483647 || stones[i] + 0 < -2147483648)
      refuse("the list holds '" substr(stones[i], 1, 40) "', which is not a 32-bit integer")
  printf "%d", count
  for (i = 1; i <= count; i++) printf " %.0f", stones[i]
  print ""
}

NR > 1 && (end = index($0, "]")) {
  list = substr($0, 1, end - 1)
  if (is_plain(list)) { # Several times faster than going stone by stone.
    commas = gsub(/,/, " ", list)
    print commas + 1, list
  } else print_call(list)
  calls++
}

NR > 1 && !end && /[0-9]/ { refuse("'[' is never closed") }

{ line += gsub(/\n/, "") }

END {
  if (calls || refused) exit
  print "there is no [...] to call the function with"
  exit 1
}
