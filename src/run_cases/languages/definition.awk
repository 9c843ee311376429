# Finds a function by a simple look at source text whose comments and strings are blank.
# Prints a line each for its class (if any), its full name, its parameters, the lines from its
# name to its closing brace, its rivals, and the definitions that later ones replaced.
# Prints nothing if there is none.
#
# Take this C++, with the settings in cpp/entry.sh:
#
#   namespace old { class Solution { bool stoneGameIX(List s) { ... } }; }
#   class Solution { public: bool stoneGameIX(List s) { ... } };
#   int main() { struct Test { bool stoneGameIX(List s) { ... } }; }
#
# Three places fit the pattern, as "bool @@(List s) {". The first is under a module's header
# and a class's, so it is old::Solution::stoneGameIX. The third is hidden, as "int main()" is
# neither. The second has the outermost Solution, so the output is:
#
#   Solution
#   Solution::stoneGameIX
#   (List s)
#   2-2
#   old::Solution::stoneGameIX (line 1)
#
# In a pattern, @@ stands for a name and a space for any white space. A header is the text
# that opens a block. A function's body, which is any block in braces that no pattern
# describes, hides the definitions in it.
#   names          those to look for, best first
#   pattern        what a definition looks like
#   class_header   the end of a class's header
#   module_header  that of a namespace, or without @@ of a block that hides nothing
#   qualifier      what names a class right before the function's name
#   type_words     the words that may end a return type, and so do not join a :: after a space
#   constructors   set if a member with the name of its class can only be a constructor
#   separator      what stands between a class and a name, if not "."
#   indented       where blocks go by indentation, the words that open one
#   body_header    and the header of a function's body there
#   last_wins      set if a definition replaces an earlier one of its name
#
# Where a driver can be asked, it has the last word on what a definition is called, and on
# whether a hidden one counts:
#   lists_guesses  set to print only the full names to ask it about, a line for each definition
#   was_asked      set once it has been asked
#   reached        the full names that it reached

BEGIN {
  RS = "\037" # The text has none, so it is read whole.
  DEEPER_THAN_ANY = 1000
}

{ code = $0 }

# A piece ends with a statement, or before one of the names.
function cut_into_pieces(    text, n) {
  text = code
  statement_ends = indented ? "\n" : "{};"
  gsub("[" statement_ends "]", "&\037", text)
  for (n = 1; n <= name_count; n++) gsub(wanted[n], "\037&", text)
  piece_count = split(text, pieces, "\037+")
}

function text_from(number,    text) {
  while (length(text) < REACH && number <= piece_count) text = text squeezed(pieces[number++])
  return substr(text, 1, REACH)
}

# Records the name at the start of a piece, if it is defined there.
function consider(number, name_rank,    name, after) {
  name = wanted[name_rank]
  after = substr(text_from(number), length(name) + 1)
  if ((" " tail) !~ (BOUNDARY "$") || (tail "@@" after) !~ pattern) return
  if (constructors && name_in(headers[depth], class_header) == name) return
  locate()
  found++
  classes[found] = class
  full_names[found] = path name
  parameters[found] = substr(after, 1, index(after, ")"))
  line_numbers[found] = line
  bodies[found] = block_count + 1 # The next block to open.
  name_ranks[found] = name_rank
  hidden[found] = is_hidden
  # Indentation misleads no one.
  if (is_hidden || !indented) guesses[found] = guesses_for(name)
}

# A misread brace can put a function in a class or leave it out.
function guesses_for(name,    list) {
  list = class == "" ? name : class separator name " " name
  if (latest_class != "" && latest_class != class) list = list " " latest_class separator name
  return list
}

# The first of a definition's guesses that the driver reached, if any is.
function reached_as(definition,    count, guess, i) {
  count = split(guesses[definition], guess, " ")
  for (i = 1; i <= count; i++) if (index(" " reached " ", " " guess[i] " ")) return guess[i]
  return ""
}

function rename(definition, full_name) {
  full_names[definition] = classes[definition] = full_name
  sub(/[.]?[^.]*$/, "", classes[definition])
}

# A private helper is not what the driver reached, if a namesake is in plain sight.
function is_exported(definition,    i) {
  for (i = 1; i <= found; i++) if (!hidden[i] && full_names[i] == full_names[definition]) return 0
  return reached_as(definition) != ""
}

# Braces that do not balance have misled the look. And with no main, a file is no program.
function bodies_hide(    i) {
  if (was_asked) return 1
  if (depth || has_stray_brace) return 0
  for (i = 1; i <= found; i++) if (!hidden[i]) return 1
  return code ~ (BOUNDARY "main" BOUNDARY)
}

# How deep a class called Solution lies. Any other place counts as deeper.
function solution_depth(definition,    steps) {
  if (!ends_with(classes[definition], "Solution")) return DEEPER_THAN_ANY
  return split(classes[definition], steps, separator)
}

function is_better(later, earlier) {
  if (full_names[later] == full_names[earlier]) return last_wins
  if (solution_depth(later) != solution_depth(earlier)) return solution_depth(later) < solution_depth(earlier)
  return name_ranks[later] < name_ranks[earlier]
}

# The last definition that counts under the same full name.
function last_namesake(definition,    i) {
  for (i = found; i > definition; i--) if (counts[i] && full_names[i] == full_names[definition]) break
  return i
}

function print_others(chosen,    i, last, place, rivals, replaced) {
  for (i = 1; i <= found; i++) {
    if (!counts[i]) continue
    last = last_wins ? last_namesake(i) : i
    place = ", " full_names[i] " (line " line_numbers[i]
    # Neither an overload is a rival, nor does `f = function f` replace anything.
    if (last == i && full_names[i] != full_names[chosen]) rivals = rivals place ")"
    if (line_numbers[last] != line_numbers[i]) replaced = replaced place ", replaced by line " line_numbers[last] ")"
  }
  print substr(rivals, 3)
  print substr(replaced, 3)
}

END {
  name_count = split(names, wanted, " ")
  cut_into_pieces()
  for (p = 1; p <= piece_count; p++) {
    if (pieces[p] == "") continue
    for (n = 1; n <= name_count; n++) if (index(pieces[p], wanted[n]) == 1) consider(p, n)
    follow(pieces[p])
  }
  if (lists_guesses) {
    for (d = 1; d <= found; d++) if (guesses[d] != "" && !listed[guesses[d]]++) print guesses[d]
    exit
  }
  for (d = 1; d <= found; d++) if (reached_as(d) != "") rename(d, reached_as(d))
  may_hide = bodies_hide()
  for (d = 1; d <= found; d++) {
    counts[d] = !hidden[d] || !may_hide || is_exported(d)
    if (counts[d] && (!best || is_better(d, best))) best = d
  }
  if (!best) exit
  print classes[best]
  print full_names[best]
  print parameters[best]
  print line_numbers[best] "-" last_lines[bodies[best]]
  print_others(best)
}
