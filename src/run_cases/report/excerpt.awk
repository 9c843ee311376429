# Shortens a text to its two ends and its error messages, wherever those stand,
# unless it fits the `room`, in lines.
# The copy of a solution file (COPY, in the environment) gets the name of the FILE again.

function replace(text, old, new,    done, at) {
  while (at = index(text, old)) {
    done = done substr(text, 1, at - 1) new
    text = substr(text, at + length(old))
  }
  return done text
}

function as_saved(text) {
  if (!copy) return text
  gsub("file://[^ ]*/" copy, copy, text)
  text = replace(text, work_folder, "")
  gsub(/([.]\/)?driver[.]call(:[0-9]+)*/, "(the script's call)", text)
  return replace(text, copy, ENVIRON["FILE"])
}

# Of a stack, the solution's own frames and the top above them are enough.
function is_wanted(frame) {
  frames++
  if (copy && index(frame, copy)) return ++own_frames <= MAX_FRAMES
  if (copy && index(frame, "driver.")) reached_driver = 1
  return frames <= MAX_FRAMES && !own_frames && !reached_driver
}

BEGIN {
  END_LINES = 8; MESSAGE_LINES = 4; MAX_FRAMES = 3
  copy = ENVIRON["COPY"]
  sub(/.*\//, "", copy)
  work_folder = substr(ENVIRON["COPY"], 1, length(ENVIRON["COPY"]) - length(copy))
}

{
  sub(/\r$/, "")
  if (!/^ +at /) frames = own_frames = reached_driver = 0
  else if (!is_wanted($0)) next
  lines[++count] = $0
}

copy && index($0, copy) {
  last_place = count
  if (!first_place) first_place = count
}

!frames && /[Ee]rror|ERROR|Exception|panic/ {
  last_message = count
  if (!first_message) first_message = count
}

function is_in_message(number, start) {
  return number >= start && number < start + MESSAGE_LINES
}

END {
  fits = count <= room + 1 # A last line may say that more were dropped.
  for (i = 1; i <= count; i++) {
    is_end = fits || i <= END_LINES || i > count - END_LINES
    is_place = i == first_place || i == last_place
    is_shown = is_end || is_place || is_in_message(i, first_message) || is_in_message(i, last_message)
    if (is_shown) print as_saved(lines[i])
    else if (was_shown) print "..."
    was_shown = is_shown
  }
}
