# Shortens a text to its two ends and its error messages, wherever those stand.
# The copy of a solution file (COPY, in the environment) gets the name of the FILE again.

function replace(text, old, new,    done, at) {
  for (; at = index(text, old); text = substr(text, at + length(old))) done = done substr(text, 1, at - 1) new
  return done text
}

function as_saved(text) {
  if (!copy) return text
  gsub("file://[^ ]*/" copy, copy, text)
  return replace(replace(text, ENVIRON["COPY"], copy), copy, ENVIRON["FILE"])
}

BEGIN { END_LINES = 8; FRAMES = 3; copy = ENVIRON["COPY"]; sub(/.*\//, "", copy) }

{ sub(/\r$/, "") }

# Of a Java or Node stack, the top and the solution's own frames are enough.
/^ +at / { if (++frames > FRAMES && !(copy && index($0, copy) && ++own_frames <= FRAMES)) next }
!/^ +at / { frames = own_frames = 0 }

{ lines[++count] = $0 }

copy && !place && index($0, copy) { place = count }

!frames && /[Ee]rror|Exception|panicked/ { last = count; if (!first) first = count }

END {
  for (i = 1; i <= count; i++) {
    is_message = i == place || (i >= first && i <= first + 3) || (i >= last && i <= last + 3)
    if (i <= END_LINES || i > count - END_LINES || is_message) { print as_saved(lines[i]); gap = 0 }
    else if (!gap++) print "..."
  }
}
