//! Solution files in the shapes that people keep them in, and what a call is given.

use super::{has_go, has_typescript, Caller, BOTH_PASS};
use crate::{has, has_working, write};

/// Each source must be called as its callee, and tell `[2,1]` from `[2]`. It does so twice
/// in one process, which shows whether the second call had a new instance.
pub fn assert_shapes(caller: &Caller, file: &str, shapes: &[(&str, &str)]) {
    write(caller.0.join("pairs/a.in"), "[2,1]\n[2,1]\n");
    write(caller.0.join("pairs/a.out"), "true\ntrue\n");
    for (callee, source) in shapes {
        let expected = format!("calling {callee} in {file}\n{}", BOTH_PASS.1);
        assert_eq!(caller.check_file(file, source).all(), (Some(0), &*expected, ""), "{source}");
    }
}

#[test]
fn python_shapes() {
    if !has(&["python3"]) {
        return;
    }
    let caller = Caller::new("python shapes");
    write(caller.0.join("my dir/helper.py"), "TWO = 2");
    let shapes = [
        ("first_player_wins", "import json\nfrom typing import *\nfrom helper import TWO
def bf_first_player_wins(w): return None
def first_player_wins(w: list[int]) -> bool: return len(w) == TWO
print(json.dumps(first_player_wins(json.loads(input()))))
assert first_player_wins([1, 2])\nsys.exit(0)"),
        ("Duel.firstPlayerWins", "from __future__ import annotations\nclass Other:\n  pass
class Duel(object):\n  '''A \"duel\".\nOf crates.'''\n\n# é 石\n  def __init__(self): self.seen = deque()
  def firstPlayerWins(self, w):\n    self.seen += w\n    return len(self.seen) == 2
if __name__ == '__main__':\n  raise Exception"),
        ("Solution.stone_game_ix", "\u{feff}class Solution:\r\n\t@staticmethod\r
\tdef stone_game_ix(s): return math.isqrt(4) == len(s)\r\n"),
        ("题.Solution.stoneGameIX", "def for_all(): pass\nif True:\n  class 题:\n    class Solution:
      def helper(\nself\n): pass\n      def stoneGameIX(self, s): return array.array('i', s)[0] and len(s) - 1"),
        ("Solution.stoneGameIX", "broken(\n# @leet start
class Solution: stoneGameIX = lambda _, s: len(s) == 2\n# @leet end\n)"),
        ("stoneGameIX", "not Python\n# @lc code=start\nclass Unused:\n  pass
stoneGameIX = lambda s: len(s) == 2\n# @lc code=end\ndef stoneGameIX(s): nor this"),
    ];
    assert_shapes(&caller, "my dir/random.py", &shapes);
    assert_eq!(std::fs::read_dir(caller.0.join("my dir")).unwrap().count(), 2);
}

#[test]
fn a_python_file_may_replace_stdout() {
    if !has(&["python3"]) {
        return;
    }
    let caller = Caller::new("python stdout");
    let function = "def stoneGameIX(s):\n  print(s, flush=True)\n  return len(s) == 2";
    let program = "print('true' if ',' in input() else 'false')";
    for stream in ["io.TextIOWrapper(sys.stdout.buffer)", "open(1, 'w', closefd=False)"] {
        for solution in [function, program] {
            let source = format!("import io, sys\nstdout = sys.stdout = {stream}\n{solution}");
            let run = caller.check_file("a.py", &source);
            assert!(run.stdout.ends_with(BOTH_PASS.1) && run.stderr.is_empty(), "{run:?}");
        }
    }
}

#[test]
fn any_text_that_python_prints_survives_a_crash() {
    if has(&["python3"]) {
        let caller = Caller::new("python prints");
        let source = "import os\ndef stoneGameIX(s): print('石\\ud800'); os._exit(9)";
        write(caller.0.join("a.py"), source);
        let mut command = caller.command(&["--cases=pairs", "a.py"]);
        command.env("PYTHONIOENCODING", "ascii").env_remove("PYTHONUNBUFFERED");
        let stdout = caller.finish(&mut command).stdout;
        assert!(stdout.contains("printed:  石\\ud800\n"), "{stdout}");
    }
}

#[test]
fn c_and_cpp_shapes() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("c shapes");
    write(caller.0.join("my dir/helper.h"), "#define TWO 2");
    let c = "\u{feff}#include <stdbool.h>\r\n#include \"helper.h\" // 石\r
#ifdef __cplusplus\r\nextern \"C\" {\r\n#endif\r
static bool\r\nfirstPlayerWins(int *w, int n)\r\n{ return n == TWO; }\r\nint main() { abort(); }";
    assert_shapes(&caller, "my dir/a.c", &[("firstPlayerWins", c)]);
    let shapes = [
        (
            "stoneGameIX",
            "#include <bits/stdc++.h>\n#include \"helper.h\"\n#define int long long
using namespace std;\nstruct Unused { char c = '{'; };
bool stoneGameIX(const vector<int> &s) { return s.size() == TWO; }
signed main() { if (stoneGameIX({})) { abort(); } }",
        ),
        (
            "mine::Game::stoneGameIX",
            "namespace mine { class Game { int seen = 0; public:
bool stoneGameIX(vector<int> s); };
bool Game::stoneGameIX(vector<int> s) { return (seen += s.size()) == 2; } }",
        ),
        (
            "Duel::firstPlayerWins",
            "not C++\n// @lc code=begin\nstruct Duel final {
static auto firstPlayerWins(vector<int> &w) -> int { return w.size() & 2; } };\n// @lc code=end\n}",
        ),
        (
            "取石子::stoneGameIX",
            "#define EACH(i) for (;;) {\nint big = 10'000; char c = '{'; auto raw = R\"(\n\"{)\";
class 取石子 : public std::less<int> { public: auto stoneGameIX(vector<int> &s) { return s.size() - 1; } };",
        ),
        // A name that C++23 gives to std.
        ("stoneGameIX", "size_t byteswap = 2; bool stoneGameIX(vector<int> &s) { return s.size() == byteswap; }"),
    ];
    assert_shapes(&caller, "my dir/a.cc", &shapes);
}

#[test]
fn java_shapes() {
    if !has(&["javac", "java"]) {
        return;
    }
    let shapes = [
        ("Duel.firstPlayerWins", "\u{feff}package a.b;\r\nimport java.util.*; // é 石\r
public final class Duel { private static boolean firstPlayerWins(int[] w) { return w.length == 2; }\r
public static void main(String[] args) { throw new Error(); } }"),
        ("Outer.Solution.stoneGameIX", "public class Outer { class Files { }\nclass Solution { int seen;
public boolean stoneGameIX(int[] s) throws Exception { return (seen += s.length) == 2; } } }"),
        ("Solution.stoneGameIX", "import no.such.Thing;\n// @lc code=start\nclass Solution {
boolean stoneGameIX(int[] s) { return s.length == 2; } }\n// @lc code=end"),
        ("Solution.stoneGameIX", "import org.junit.Test;\npublic class P2029 {
//leetcode submit region begin(Prohibit modification and deletion)\nclass Solution { FileWriter none;
boolean stoneGameIX(int[] s) { return BigInteger.valueOf(s.length).intValue() == 2; } }
//leetcode submit region end(Prohibit modification and deletion)\n@Test void test() {} }"),
        ("P2029_石子.stoneGameIX", "package a; public\nclass P2029_石子 {
boolean stoneGameIX(int[] s) { return s.length == \"public class \".indexOf('b') && stoneGameIX(1, 1); }
boolean stoneGameIX(int a, int b) { return a == b; } }"),
    ];
    let caller = Caller::new("java shapes");
    assert_shapes(&caller, "2029.stone-game.java", &shapes);
    let misnamed =
        caller.check_file("a.java", "class A { boolean wins(int[] s) { return true; } }");
    assert!(
        misnamed.stdout.ends_with("no main method either\n0 passed, 1 failed\n"),
        "{misnamed:?}"
    );
}

#[test]
fn marked_lines_of_java_may_be_members_of_a_class() {
    if !has(&["javac", "java"]) {
        return;
    }
    let marked = |lines: &str| format!("// @lc code=start\r\n{lines}\r\n// @lc code=end\r\n");
    let in_class = |members: &str| {
        let test = "@Test public void test() {}";
        format!("import org.junit.Test;\r\npublic class Game\r\n{{\r\n{}{test} }}", marked(members))
    };
    let method = "public boolean stoneGameIX(int[] s) { return (seen += s.length) == TWO; }";
    let constant = "private static final int TWO = 2;";
    let counter = "AtomicInteger count; static final int TWO = Game.two();";
    let shapes = [
        ("stoneGameIX", in_class(&format!("{constant} int seen; Game() {{}}\n{method}"))),
        (
            "Solution.stoneGameIX",
            in_class(&format!("static class Solution {{ {constant} int seen; {method} }}")),
        ),
        (
            "Solution.stoneGameIX",
            in_class(&format!("{constant} class Solution {{ int seen; {method} }}")),
        ),
        (
            "stoneGameIX",
            format!("class Game {{ {} }}", marked(&format!("{constant} int seen; {method}"))),
        ),
        (
            "stoneGameIX",
            marked("import java.util.concurrent.atomic.*; // Wanted.")
                + &in_class(&format!(
                    "{counter} static int two() {{ return 2; }} int seen; {method}"
                )),
        ),
    ];
    let shapes: Vec<_> = shapes.iter().map(|(callee, source)| (*callee, &**source)).collect();
    assert_shapes(&Caller::new("java members"), "a.java", &shapes);

    let caller = Caller::new("java members, not called");
    let main = "public static void main(String[] args) {
System.out.println(new Scanner(System.in).nextLine().contains(\",\")); }";
    let program = caller.check_file("a.java", &in_class(main));
    assert!(program.stdout.ends_with(BOTH_PASS.1), "{program:?}");
    let slip = caller.check_file("a.java", &in_class(&format!("int seen;\n{method}")));
    assert!(slip.stdout.contains("error:    a.java:6: error: cannot find symbol\n"), "{slip:?}");
}

#[test]
fn marked_lines_of_java_with_no_class_around_them_show_only_their_own_error() {
    if has(&["javac", "java"]) {
        let source = "// @lc code=start
class Solution { boolean stoneGameIX(int[] s) { return absent; } }\n// @lc code=end";
        let run = Caller::new("java, no outer class").check_file("a.java", source);
        assert!(run.stdout.contains("error:    a.java:2: error: cannot find symbol\n"), "{run:?}");
    }
}

#[test]
fn a_compact_java_file_needs_no_class() {
    if !has_working("JDK 25 or later", "javac --release 25 --version && java -version") {
        return;
    }
    let method = "boolean stoneGameIX(int[] s) { return s.length == 2; }";
    let bare = format!("{method}\nvoid main() {{}}");
    let nested = format!("class Solution {{ {method} }}\nvoid main() {{}}");
    let shapes = [("stoneGameIX", &*bare), ("Solution.stoneGameIX", &*nested)];
    assert_shapes(&Caller::new("compact java"), "a.java", &shapes);
}

#[test]
fn javascript_shapes() {
    if !has(&["node"]) {
        return;
    }
    let shapes = [
        ("stoneGameIX", "\u{feff}const stoneGameIX = s => s.length == 2; // é\r
console.log(stoneGameIX([]));\r\nif (require.main === module) throw 1;\r\nsetInterval(() => {}, 9);"),
        ("stoneGameIX", "module.exports = function stoneGameIX(s) { return s.length == 2 }"),
        ("firstPlayerWins", "module.exports = { firstPlayerWins(w) { return w.length == 2 } }"),
        ("stoneGameIX", "import fs from 'fs'\nexport function stoneGameIX(s) { return s.length == 2 }"),
        ("Game.stoneGameIX", "export default class Game { seen = 0
stoneGameIX(s) { return (this.seen += s.length) == 2 } }"),
        ("石子.stoneGameIX", "// import nothing\n/*\nexport nothing */ text = `\nimport x {`; re = /[{']/
class 石子 { static stoneGameIX(s) { return require('os') && s.length == 2 } }"),
        ("game.stoneGameIX", "const game = { two: 2, stoneGameIX(s) { return s.length == this.two } }"),
        ("stoneGameIX", "#!/usr/bin/env node\n// strict\n'use strict'
function stoneGameIX(s) { return !this && s[0] && (s[1] ?? 0) }\nprocess.exit(1)"),
        ("stoneGameIX", "const stoneGameIX = (s) => BigInt(s.length - 1)"),
        ("Game.stoneGameIX", "function Game() { this.two = 2 }
Game.prototype.stoneGameIX = function (s) { return s.length == this.two }"),
    ];
    assert_shapes(&Caller::new("javascript shapes"), "a.js", &shapes);
}

#[test]
fn typescript_shapes() {
    if !has_typescript() {
        return;
    }
    let shapes = [
        (
            "stoneGameIX",
            "\u{feff}const stoneGameIX = (s: number[]): boolean => s.length == 2; // é\r
declare const require: any;\r\nif (require.main === module) throw 1;",
        ),
        (
            "stoneGameIX",
            "const stoneGameIX: (s: Array<number>) => boolean = s => s.length == 2
export {stoneGameIX}",
        ),
        (
            "Game.firstPlayerWins",
            "interface Duel { firstPlayerWins(w: number[]): boolean }
export class Game<T> implements Duel { private seen: number = 0
public firstPlayerWins(w: readonly number[]): boolean { return (this.seen += w.length) == 2 } }",
        ),
        (
            "stoneGameIX",
            "import x from 'nothing'\n// @lc code=start
function stoneGameIX(s: string[]): boolean;
function stoneGameIX<T>(s: T[]): boolean { return s.length == 2 }\n// @lc code=end",
        ),
    ];
    assert_shapes(&Caller::new("typescript shapes"), "2029.石子.ts", &shapes);
}

#[test]
fn go_shapes() {
    if !has_go() {
        return;
    }
    let caller = Caller::new("go shapes");
    // The file and the script's work folder both lie inside someone's module.
    write(caller.0.join("go.mod"), "module theirs\ngo 1.999\nrequire example.com/absent v1.0.0");
    write(caller.0.join("go.work"), "go 1.999\nuse .");
    let shapes = [
        (
            "stoneGameIX",
            "\u{feff}//go:build ignore\r\n\r\n// package é\r\npackage main\r\nimport \"os\"\r
func stoneGameIX(s []int) bool { return len(s) == 2 }\r\nfunc main() { os.Exit(1) }",
        ),
        (
            "firstPlayerWins",
            "package p2029; import (\n\t\"sort\"\n\t\"testing\"\n)\nvar os = `package x {`
func firstPlayerWins(w []int) bool { sort.Ints(w); return bits.Len(uint(len(w))) == 2 }
func TestIt(t *testing.T) { firstPlayerWins(nil) }",
        ),
        (
            "stoneGameIX",
            "// sort.Ints and fmt.Println are not used.\nfunc stoneGameIX(s []int) bool {
math := struct{ Two int }{2}; return len(s) == math.Two }",
        ),
        (
            "Game.stoneGameIX",
            "package main\ntype Game struct { seen int }
func (g *Game) stoneGameIX(s []int) bool { g.seen += len(s); return g.seen == 2 }",
        ),
        (
            "stoneGameIX",
            "package main\nimport \"example.com/absent\"\n// @lc code=begin
var stoneGameIX = func(s []int) bool { return strconv.Itoa(len(s)) == \"2\" }\n// @lc code=end",
        ),
    ];
    assert_shapes(&caller, "2029 石子_test.go", &shapes);
}

#[test]
fn rust_shapes() {
    let method = "impl Solution { fn stone_game_ix(s: Vec<i32>) -> bool { s.len() == 2 } }";
    let shapes = [
        ("Solution::stone_game_ix", include_str!("../../leetcode.rs")),
        ("Solution::stone_game_ix", &format!("//! é\r\nuse crate::Solution;\r\n{method}")),
        (
            "Solution::stone_game_ix",
            &format!("const SIGNS: [char; 2] = ['é','\"'];\n{method}\nconst NONE: &str = \"\";"),
        ),
        (
            "Solution::stone_game_ix",
            &format!("\u{feff}#![deny(warnings)]\nuse super::*;\n{method}"),
        ),
        (
            "Solution::stone_game_ix",
            &format!("struct Solution {{}}\n{method}\nfn main() {{ panic!() }}"),
        ),
        (
            "Solution::stone_game_ix",
            &format!("use no::such;\n// @lc code=start\n{method}\n// @lc code=end"),
        ),
        (
            "first_player_wins",
            "struct Name<'a> { text: &'a str }
fn first_player_wins(w: Vec<i32>) -> bool { w.len() == 2 }
#[cfg(test)] mod tests { #[test] fn first_player_wins() {} }",
        ),
        (
            "Game::stone_game_ix",
            "struct Game;
impl Game { fn stone_game_ix(&self, s: Vec<i32>) -> bool { s.len() == 2 } }",
        ),
        (
            "Game::stone_game_ix",
            "struct Game(usize);\nimpl Game { fn new() -> Self { Self(0) }
fn stone_game_ix(&mut self, s: Vec<i32>) -> bool { self.0 += s.len(); self.0 == 2 } }",
        ),
        (
            "Game::stone_game_ix",
            "#[derive(Default)]\nstruct Game { seen: usize }\nimpl Game {
fn stone_game_ix(&mut self, s: Vec<i32>) -> bool { self.seen += s.len(); self.seen == 2 } }",
        ),
        (
            "Game::stone_game_ix",
            "struct Game; // Default\n#[derive(Default)] struct Other; impl Other { fn new() -> Self { Self } }
/* /* old */ impl Game { fn new() -> Self { Self } */ const TEXT: &str = r#\"\"{\n\"#;
impl Game { fn stone_game_ix(&self, s: Vec<i32>) -> bool { s.len() == 2 } }",
        ),
        ("Solution::stone_game_ix", &format!("use crate::lc::Solution;\n{method}")),
        ("Solution::stone_game_ix", &format!("use crate::util::*;\nuse super::super::{{\nSolution}};\n{method}")),
        // A name that edition 2024 reserves.
        ("Solution::stone_game_ix", &format!("fn gen() {{}}\n{method}")),
    ];
    assert_shapes(&Caller::new("rust shapes"), "2029 stone-game.rs", &shapes);
}

#[test]
fn a_rust_function_may_borrow_the_list() {
    let caller = Caller::new("borrows");
    for list in ["&[i32]", "&'a Vec<i32>", "&mut [i32]"] {
        let source = format!(
            "impl Solution {{ fn stone_game_ix<'a>(&self,\ns: {list},\n) -> bool {{ s.len() == 2 }} }}"
        );
        assert_shapes(&caller, "a.rs", &[("Solution::stone_game_ix", &source)]);
    }
}

#[test]
fn rust_paths_to_the_files_own_modules_stay() {
    let caller = Caller::new("own modules");
    let method = "impl Solution { fn stone_game_ix(s: Vec<i32>) -> bool { s.len() == TWO } }";
    let two = "pub const TWO: usize = 2;";
    let both = format!("mod util {{ pub struct Solution; {two} }}");
    for start in [
        format!("mod util {{ {two} }} use crate::util::*; use crate::absent::*;"),
        format!("pub(crate) mod fs {{ pub mod b {{ {two} }} }} use crate::{{fs::b::TWO}};"),
        format!("{both} use crate::util::{{Solution, TWO}};"),
        format!("{both} use crate::util::*;"),
    ] {
        assert_shapes(
            &caller,
            "a.rs",
            &[("Solution::stone_game_ix", &format!("{start}\n{method}"))],
        );
    }

    let program = format!(
        "{both} use crate::util::Solution; use crate::util::*;
fn main() {{ let _ = Solution; for line in std::io::stdin().lines() {{
println!(\"{{}}\", line.unwrap().split(',').count() == TWO) }} }}"
    );
    let run = Caller::new("own modules, whole").check_file("a.rs", &program);
    assert!(run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
}

#[test]
fn a_function_may_print_without_limit() {
    let source = r#"fn stone_game_ix(s: Vec<i32>) -> bool { print!("{}", "x".repeat(30 << 20)); s.len() == 2 }"#;
    assert_shapes(&Caller::new("chatty"), "a.rs", &[("stone_game_ix", source)]);
}

const ECHO: &str = "fn stone_game_ix(stones: Vec<i32>) -> Vec<i32> { stones }";

#[test]
fn each_list_in_a_case_is_a_call_with_plain_integers() {
    let caller = Caller::new("calls");
    let text =
        "\u{feff}1: stones = [\r\n +2, 010,\r\n-2147483648 ] 7 [[], [5-4]] [7,08][1,,2,][3,4]";
    write(
        caller.0.join("pairs/a.in"),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    let lists = ["[2, 10, -2147483648]", "[]", "[5, -4]", "[7, 8]", "[1, 2]", "[3, 4]\n"];
    let got = &format!("got:      {}", lists.join("\n              "));
    let run = caller.check_file("a.rs", ECHO);
    assert!(run.stdout.contains(got), "{run:?}");
}

#[test]
fn an_exit_partway_through_a_case_is_a_runtime_error() {
    let caller = Caller::new("exits partway");
    write(caller.0.join("pairs/a.in"), "[2,1]\n[2,1]\n[7,7,7]\n");
    write(caller.0.join("pairs/a.out"), "true\ntrue\nfalse\n");
    let source = "fn stone_game_ix(s: Vec<i32>) -> bool {
if s.len() == 3 { std::process::exit(0) } s.len() == 2 }";
    let run = caller.check_file("a.rs", source);
    assert!(run.stdout.contains("\nRE T a (it exited instead of returning)\n"), "{run:?}");
}

#[test]
fn a_case_that_cannot_become_calls_is_status_2() {
    let caller = Caller::new("no calls");
    for (input, cause) in [
        ("2 1\n", "there is no [...] to call the function with"),
        ("[1]\n[2,1\n", "line 2: '[' is never closed"),
        ("\n\n[2.5]", "line 3: the list holds '2.5', which is not a 32-bit integer"),
        ("[2147483648]", "line 1: the list holds '2147483648', which is not a 32-bit integer"),
    ] {
        write(caller.0.join("pairs/a.in"), input);
        let run = caller.check_file("a.rs", ECHO);
        assert_eq!((run.status, run.stderr), (Some(2), format!("error: 'pairs/a.in': {cause}\n")));
    }
}
