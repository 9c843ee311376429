# The half of definition.awk that follows the blocks of a text, and says where a statement stands.
# `headers` has those of the `depth` blocks that are open, outermost first, and `blocks`
# their numbers, by which `last_lines` says where each closed.

BEGIN {
  # All but ASCII punctuation, so that a name may be in any script.
  BOUNDARY_CHARACTERS = "\t\n -#%-/:-@[-^`{-~"
  BOUNDARY = "[" BOUNDARY_CHARACTERS "]"
  WORD = "[^" BOUNDARY_CHARACTERS "]+"
  REACH = 500 # The most that a pattern sees of a statement, which may hold a pasted test.
  separator = "."
  line = 1
}

function squeezed(text) {
  gsub(/[ \t\n]+/, " ", text)
  return text
}

function without_spaces(text) {
  gsub(/ /, "", text)
  return text
}

function ends_with(text, ending) {
  return ending != "" && (" " text) ~ (BOUNDARY "(" ending ") ?$")
}

# The name that is the @@ of a pattern at the end of the text, if any is.
function name_in(text, ending,    passed, name) {
  while (match(text, WORD "( ?:: ?" WORD ")*")) {
    passed = passed substr(text, 1, RSTART - 1)
    name = substr(text, RSTART, RLENGTH)
    text = substr(text, RSTART + RLENGTH)
    if (ends_with(passed "@@" text, ending) && !ends_with(passed name text, ending)) return without_spaces(name)
    passed = passed name
  }
  return ""
}

# Takes in the next piece of the text. Of the statement so far, `head` is the start as it
# was written, and `tail` the end with its white space squeezed.
function follow(piece,    mark) {
  mark = substr(piece, length(piece))
  head = substr(head piece, 1, REACH)
  tail = tail squeezed(piece)
  if (length(tail) > REACH) tail = substr(tail, length(tail) - REACH)
  line += gsub(/\n/, "", piece)
  if (!index(statement_ends, mark)) return
  if (indented) follow_indent()
  else follow_brace(mark, substr(tail, 1, length(tail) - 1))
  head = tail = ""
}

function follow_brace(mark, header) {
  if (mark == "{") open_block(header)
  else if (mark == "}" && depth) last_lines[blocks[depth--]] = line
  else if (mark == "}") has_stray_brace = 1
}

function open_block(header,    name) {
  headers[++depth] = header
  blocks[depth] = ++block_count
  if (index(header, "class") && (name = name_in(header, class_header))) latest_class = name
}

function follow_indent() {
  if (head !~ ("^[ \t]*(" indented ")" BOUNDARY)) return
  depth = statement_depth() + 1
  indents[depth] = indent()
  headers[depth] = squeezed(head)
}

function indent() {
  match(head, /^[ \t]*/)
  return RLENGTH
}

function statement_depth(    level) {
  level = depth
  while (indented && level && indents[level] >= indent()) level--
  return level
}

# Sets `path`, `class` and `is_hidden` for a name that comes next.
function locate(    levels, i, name) {
  path = class = is_hidden = ""
  levels = statement_depth()
  for (i = 1; i <= levels; i++) {
    if (name = name_in(headers[i], class_header)) enter_class(name)
    else if (name = name_in(headers[i], module_header)) path = path name separator
    else if (is_body(headers[i])) is_hidden = 1
  }
  if (name = name_in(without_return_type(tail), qualifier)) enter_class(name)
}

# In `bool ::Game::`, the class is not `bool::Game`.
function without_return_type(text) {
  if (type_words == "") return text
  text = " " text
  gsub(BOUNDARY "(" type_words ") ::", " ", text)
  return text
}

function is_body(header) {
  return indented ? ends_with(header, body_header) : !ends_with(header, module_header)
}

function enter_class(name) {
  class = path name
  path = class separator
}
