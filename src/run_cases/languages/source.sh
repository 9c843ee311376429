# shellcheck shell=bash
# Copies a solution file, and edits the copy.
#
# Each folder here is a language, but for c_and_cpp, which has what those two share. A language's
# entry.sh has a function language_ENDING, which takes the steps in this file, callee.sh and
# compile.sh, and sets $launcher, $signature, $probe and $missing_import.
#
# These variables and work files cross files in this folder. For those that leave it, see common.sh.
#
#   Name                  Writer                Meaning
#   $noise                source.sh             a pattern for each kind of comment and string
#   $work/code            source.sh, look.sh    the copy with its noise blanked
#   $callee_name          callee.sh             the last part of $callee
#   $full_name            callee.sh             of the last definition looked for: its full name,
#   $class                callee.sh, cpp        its class, if any,
#   $parameters           callee.sh             its parameters, in their brackets,
#   $lines                callee.sh             its first and last line, as 3-7,
#   $rivals               callee.sh             and the definitions that were passed over
#   $work/refusal         compile.sh            the errors to show when two tries have failed
#   $probe                each entry            the words that build and run a right program
#   $work/driver.call     options.sh, rust      the call that a driver includes; look.sh leaves it empty
#   $work/with_directives look.sh               C or C++ with only its comments and strings blanked
#   $c_definition         look.sh               the pattern of a C or C++ definition
#   $c_options            options.sh            the compiler's options, for a function or a program
#   $lacks_sanitizers     options.sh            the compiler's name, if it cannot run them
#   $node_options         javascript            Node's options; typescript adds to them

# Patterns that several languages share. First, kinds of comment and string:
readonly BLOCK_COMMENT='/[*]([^*]|[*]+[^*/])*[*]+/'
SLASH_COMMENTS=('//[^\n]*' "$BLOCK_COMMENT")
readonly DOUBLE_QUOTED='"([^"\\\n]|\\.)*"'
readonly SINGLE_QUOTED="'([^'\\\\\\n]|\\\\.)*'"
readonly TRIPLE_QUOTED='"""("?"?([^"\\]|\\.))*"""'
# Exactly one character, so that a lifetime or 10'000 opens nothing.
readonly CHARACTER="'([^'\\\\\\n]|\\\\[^\\n][^'\\n]*|[^ -~\\n][^ -~\\n]+)'"
# Then, for definition.awk:
readonly PARAMETERS='[(]([^()]|[(][^()]*[)])*[)]'
# A comma or a single colon leads to a member in a constructor's initialisers, unless the colon
# comes before any parameters, as in `public:`. The pattern's start asks for something before the
# colon: a brace starts a new statement, so in `requires { ... } :` the parameters are out of sight.
readonly EARLY_COLON='^ ?[^ )][^)]*:'
readonly DEFINED_NAME="(^|[^ ,:]|::|$EARLY_COLON) ?@@"
readonly UP_TO_BODY=" ?${PARAMETERS}[^;(){}=]*[{]" # (int[] stones) throws Exception {
readonly C_DEFINITION=$DEFINED_NAME$UP_TO_BODY

readonly START_MARK='@lc code=(start|begin)|leetcode submit region begin|@leet start'
readonly END_MARK='@lc code=end|leetcode submit region end|@leet end'

copy=''

# Takes a pattern for each kind of comment and string that the language has: its noise.
copy_solution() {
  local ending=$1
  noise=("${@:2}")
  copy=$work/submitted.$ending
  has_marks=$(LC_ALL=C grep -aEq "$START_MARK" <"$file" && echo yes)
  LC_ALL=C awk -f "$parts/languages/marks.awk" start="$START_MARK" end="$END_MARK" has_marks="$has_marks" - \
    <"$file" >"$copy" || die "cannot write in '$work'"
  blank_noise "$copy"
}

# Makes $work/code, which the finder and the edits read, so that noise cannot mislead them.
# The source is the copy, or another view of the solution with the same line numbers.
blank_noise() {
  local source=$1
  blank "$source" "$work/code" "${noise[@]}"
}

# Of several kinds, sed finds the first and longest in one pass; mawk does neither.
# Where a kind matches one text in two ways, Apple's sed can prefer a later match to the first.
# Triple-quoted strings and Rust's nested comments can match so, but on those it agrees with GNU's.
blank() {
  local source=$1 target=$2 kinds=("${@:3}") line_end=$'\036' edge=$'\037' pattern
  printf -v pattern '|%s' "${kinds[@]}"
  pattern=${pattern#|}
  pattern=${pattern//\\n/$line_end}
  LC_ALL=C tr "\n$line_end$edge" "$line_end??" <"$source" |
    LC_ALL=C sed -E "s%$pattern%$edge&$edge%g" >"$work/marked" || die "cannot write in '$work'"
  blank_marked "$target"
}

# Blanks what the last call of blank found. See blank.awk for the settings.
blank_marked() {
  local target=$1 settings=("${@:2}" -)
  LC_ALL=C awk -f "$parts/languages/blank.awk" "${settings[@]}" <"$work/marked" >"$target" ||
    die "cannot write in '$work'"
}

# In the pattern, a space is any white space.
has_code() {
  local pattern=$1
  code_matching "$pattern" >/dev/null
}

code_matching() {
  local pattern=$1
  LC_ALL=C tr -s ' \t\n' ' ' <"$work/code" | LC_ALL=C grep -aEo -- "$pattern"
}

# See replace.awk for the settings.
replace_code() {
  local settings=("$@")
  filter_copy env CODE="$work/code" awk -f "$parts/languages/replace.awk" "${settings[@]}" -
}

filter_copy() {
  local filter=("$@")
  LC_ALL=C "${filter[@]}" <"$copy" >"$work/edited" || die "cannot write in '$work'"
  mv "$work/edited" "$copy"
  blank_noise "$copy"
}
