# Finds a function by a simple look at source text whose comments and strings are blank.
# Prints four lines: its class (if any), its full name, its parameters, and the other
# definitions. Prints nothing if there is none.
#
# In a pattern, @@ stands for a name and a space for any white space. A header is the text
# that opens a block. A definition does not count inside a function's body, which is any
# block in braces that no pattern describes.
#   names          those to look for, best first
#   pattern        what a definition looks like
#   class_header   the end of a class's header
#   module_header  that of a namespace, or without @@ of a block that hides nothing
#   qualifier      what names a class right before the function's name
#   separator      what stands between a class and a name, if not "."
#   indented       where blocks go by indentation, the words that open one
#   body_header    and the header of a function's body there
#   last_wins      set if a definition replaces an earlier one of its name

BEGIN {
  # All but ASCII punctuation, so that a name may be in any script.
  BOUNDARY_CHARACTERS = "\t\n -#%-/:-@[-^`{-~"
  BOUNDARY = "[" BOUNDARY_CHARACTERS "]"
  WORD = "[^" BOUNDARY_CHARACTERS "]+"
  separator = "."
}

function squeezed(text) {
  gsub(/[ \t\n]+/, " ", text)
  return text
}

function ends_with(text, ending) {
  return ending != "" && (" " text) ~ (BOUNDARY "(" ending ") ?$")
}

# The name that is the @@ of a pattern at the end of the text, if any is.
function name_in(text, ending,    passed, name) {
  while (match(text, WORD "(::" WORD ")*")) {
    passed = passed substr(text, 1, RSTART - 1)
    name = substr(text, RSTART, RLENGTH)
    text = substr(text, RSTART + RLENGTH)
    if (ends_with(passed "@@" text, ending) && !ends_with(passed name text, ending)) return name
    passed = passed name
  }
  return ""
}

# The next two fill `headers` for the blocks that are open after a text, outermost first.
function open_braces(text, headers,    depth, mark) {
  while (match(text, /[{};]/)) {
    mark = substr(text, RSTART, 1)
    if (mark == "{") headers[++depth] = substr(text, 1, RSTART - 1)
    if (mark == "}" && depth) depth--
    text = substr(text, RSTART + 1)
  }
  return depth
}

function open_indents(text, headers,    depth, indents, count, lines, i) {
  count = split(text "@@", lines, "\n")
  for (i = 1; i <= count; i++) {
    if (i < count && (lines[i] " ") !~ ("^[ \t]*(" indented ")" BOUNDARY)) continue
    match(lines[i], /^[ \t]*/)
    while (depth && indents[depth] >= RLENGTH) depth--
    indents[++depth] = RLENGTH
    headers[depth] = lines[i]
  }
  return depth - 1 # The last is the definition's own line.
}

# Whether a definition counts after this text. If so, sets `path` and `class` for it.
function locate(before,    headers, depth, i, header, name) {
  path = class = ""
  depth = indented ? open_indents(before, headers) : open_braces(before, headers)
  for (i = 1; i <= depth; i++) {
    header = squeezed(headers[i])
    if (name = name_in(header, class_header)) enter_class(name)
    else if (name = name_in(header, module_header)) path = path name separator
    else if (is_body(header)) return 0
  }
  if (name = name_in(statement_at_end(before), qualifier)) enter_class(name)
  return 1
}

function is_body(header) {
  return indented ? ends_with(header, body_header) : !ends_with(header, module_header)
}

function enter_class(name) {
  class = path name
  path = class separator
}

function statement_at_end(text) {
  match(text, indented ? "[^\n]*$" : "[^{};]*$")
  return squeezed(substr(text, RSTART))
}

function consider(name, name_rank, at,    before, after) {
  before = substr(code, 1, at - 1)
  after = squeezed(substr(code, at + length(name)))
  if (before !~ (BOUNDARY "$")) return
  if ((statement_at_end(before) "@@" after) !~ pattern || !locate(before)) return
  found++
  classes[found] = class
  full_names[found] = path name
  parameters[found] = substr(after, 1, index(after, ")"))
  line_numbers[found] = gsub(/\n/, "", before)
  # The first one counts, unless another is where a judge would look.
  ranks[found] = ends_with(class, "Solution") ? name_rank : name_count + at
}

function is_better(one, other) {
  if (full_names[one] == full_names[other]) return last_wins
  return ranks[one] < ranks[other]
}

function others_than(chosen,    i, is_namesake, list) {
  for (i = 1; i <= found; i++) {
    is_namesake = full_names[i] == full_names[chosen]
    if (i == chosen || (is_namesake && !last_wins)) continue # An overload is no rival.
    list = list ", " full_names[i] " (line " line_numbers[i]
    list = list (is_namesake ? ", replaced by line " line_numbers[chosen] : "") ")"
  }
  return substr(list, 3)
}

{ code = code "\n" $0 }

END {
  name_count = split(names, wanted, " ")
  for (n = 1; n <= name_count; n++) {
    for (at = 0; step = index(substr(code, at + 1), wanted[n]);) {
      at += step
      consider(wanted[n], n, at)
    }
  }
  if (!found) exit
  best = 1
  for (i = 2; i <= found; i++) if (is_better(i, best)) best = i
  print classes[best] "\n" full_names[best] "\n" parameters[best] "\n" others_than(best)
}
