# Finds a function in a source file by a simple look at the text. Prints three lines: its
# class (if any), its full name, and its parameters. Prints nothing if there is none.
#   names      those to look for, best first
#   pattern    what a definition looks like, with @@ for the name and single spaces
#   separator  what the language puts between a class and a name
#   python     set if comments start with # and classes go by indentation

function without_comments_and_strings(text,    noise) {
  noise = "\"([^\"\\\\\n]|\\\\.)*\"|'([^'\\\\\n]|\\\\.)*'"
  if (python) noise = noise "|#[^\n]*|\"\"\"([^\"]|\"\"?[^\"])*\"\"\"|'''([^']|''?[^'])*'''"
  else noise = noise "|//[^\n]*|/[*]([^*]|[*]+[^*/])*[*]+/|`[^`]*`|[<&]'[a-z_]+" # The last is a lifetime.
  gsub(noise, " ", text)
  return text
}

# Adds to $path the class or namespace, if any, that a block with this header opens.
function enter(header,    keyword) {
  if (!match(" " header, /.*[^A-Za-z0-9_](class|struct|interface|enum|record|impl|for|namespace|mod) /)) return
  keyword = substr(header, 1, RLENGTH - 2)
  header = substr(header, RLENGTH)
  if (!match(header, "^" WORD "(::" WORD ")*")) return
  path = path substr(header, 1, RLENGTH) separator
  in_class = keyword !~ /(namespace|mod)$/
}

# Sets $path and $in_class for a definition that follows the text `before`.
function locate(before,    depth, headers, i) {
  path = in_class = ""
  if (python) {
    if (before !~ /\n$/ && match(before, /\nclass [^\n]*(\n[ \t)][^\n]*|\n)*$/))
      enter(substr(before, RSTART + 1, index(substr(before, RSTART), ":")))
    return
  }
  for (; match(before, /[{};]/); before = substr(before, i + 1)) {
    i = RSTART
    if (substr(before, i, 1) == "{") headers[++depth] = substr(before, 1, i)
    else if (substr(before, i, 1) == "}" && depth) depth--
  }
  for (i = 1; i <= depth; i++) enter(headers[i])
  if (match(before, WORD "(::|[.]prototype[.])$")) enter("class " substr(before, RSTART) " ")
}

BEGIN { WORD = "[A-Za-z_][A-Za-z0-9_]*" }

{ source = source "\n" $0 }

END {
  code = without_comments_and_strings(source)
  if (!python) gsub(/[ \t\n]+/, " ", code)
  count = split(names, name, " ")
  for (n = 1; n <= count; n++) {
    for (at = 0; step = index(substr(code, at + 1), name[n]);) {
      at += step
      before = substr(code, 1, at - 1)
      after = substr(code, at + length(name[n]))
      if (before ~ /[A-Za-z0-9_]$/ || (before "@@" after) !~ pattern) continue
      locate(before)
      # The first one counts, unless a later one is where a judge would look.
      if (found && (found ~ /^Solution\n/ || path != "Solution" separator)) continue
      class = in_class ? substr(path, 1, length(path) - length(separator)) : ""
      found = class "\n" path name[n] "\n" substr(after, 1, index(after, ")"))
    }
  }
  if (found) print found
}
