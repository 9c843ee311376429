//! What must hold for a solution file in every language.

use std::fs;

use super::report::caller_with_many_lists;
use super::{has_go, has_typescript, Caller};
use crate::support::list_line;
use crate::{has, write};

struct Language {
    ending: &'static str,
    tools: &'static [&'static str],
    /// A file as for LeetCode, whose line 3 is `BODY`, with a recursive helper `depth`.
    template: &'static str,
    callee: &'static str,
    /// Bodies. The right one prints, and recurses once per stone.
    right: &'static str,
    wrong: &'static str,
    exits: &'static str,
    /// Prints "before", then fails with "boom" if the language has messages.
    crashes: &'static str,
    /// Returns false if the first stone is 1, and else dies without running an exit handler.
    dies: &'static str,
    /// A body that returns something else than a boolean, and how that is shown.
    not_boolean: Option<(&'static str, &'static str)>,
    /// Reads stdin and prints. It recurses deeply, and only mentions the function's name.
    whole: &'static str,
    /// A function called `NAME` that takes three counts, and what a hint says it should be.
    takes_counts: &'static str,
    signature: &'static str,
    /// A line that imports what is not there.
    absent_import: &'static str,
}

const PYTHON: Language = Language {
    ending: "py",
    tools: &["python3"],
    template: "class Solution:\n  def stoneGameIX(self, stones: List[int]):\n    BODY
def depth(n): return n and 1 + depth(n - 1)",
    callee: "Solution.stoneGameIX",
    right: "print('debug', stones); c = Counter(s % 3 for s in stones); \
            return depth(len(stones)) == len(stones) and c[1] * c[2] > pow(2, 2, 2)",
    wrong: "return False",
    exits: "sys.exit(0)",
    crashes: "print('before'); raise ValueError('boom')",
    dies: "import os; return stones[0] != 1 and os._exit(9)",
    not_boolean: Some(("return 'true'", "'true'")),
    whole: "'''Not\ndef stoneGameIX(stones): this'''\n# def stoneGameIX(stones):
def depth(n): return n and 1 + depth(n - 1)
def main():\n    def stoneGameIX(stones): pass\n    class Solution:\n        def stoneGameIX(self, s): pass
if __name__ == '__main__':\n    def firstPlayerWins(stones): pass
    first_player_wins = depth(100000) > 0 and '1' in input()
    print(str(first_player_wins).lower())",
    takes_counts: "def NAME(a, b, c): return b > c",
    signature: "`def stoneGameIX(stones: List[int]) -> bool`",
    absent_import: "from my_project.tree import Node",
};

const CPP: Language = Language {
    ending: "cpp",
    tools: &["c++"],
    template: "class Solution {\npublic: bool stoneGameIX(vector<int>& stones) {\nBODY\n}
int depth(int n) { volatile char frame[200] = {}; return n ? depth(n - 1) + frame[7] + 1 : 0; } };",
    callee: "Solution::stoneGameIX",
    right: "cout << \"debug\"; map<int, long> c; for (int s : stones) c[s % 3]++; \
            return optional(depth(stones.size())) > 0 && c[1] * c[2];",
    wrong: "return false;",
    exits: "exit(0);",
    crashes: "puts(\"before\"); assert(!\"boom\"); return true;",
    dies: "if (stones[0] != 1) _Exit(9); return false;",
    not_boolean: None,
    whole: "#include <iostream>\n/* bool stoneGameIX(vector<int>& stones) {\n} */
int count, max; int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"output.txt\", \"w\", stdout);\n#endif
struct Local { bool stoneGameIX(int) { return 0; } }; std::string line; std::cin >> line;
bool firstPlayerWins = line.find('1') != line.npos; std::cout << std::boolalpha << firstPlayerWins; }",
    takes_counts: "struct A { bool NAME(int a, int b, int c) { return b > c; } };",
    signature: "`public: bool stoneGameIX(vector<int>& stones)`, in a class that can be made without arguments",
    absent_import: "#include <my_project/tree.h>",
};

const C: Language = Language {
    ending: "c",
    tools: &["cc"],
    template: "int depth(int n) { volatile char frame[200] = {0}; return n ? depth(n - 1) + frame[7] + 1 : 0; }
int stoneGameIX(int *stones, int size) {\nBODY\n}",
    callee: "stoneGameIX",
    right: "puts(\"debug\"); int c[3] = {0}; for (int i = 0; i < size; i++) c[stones[i] % 3]++; \
            bool both = c[1] && c[2]; return both * (int) cbrt(depth(size)) * 256;",
    wrong: "return false;",
    exits: "exit(0);",
    crashes: "puts(\"before\"); assert(!\"boom\"); return true;",
    dies: "if (stones[0] != 1) _Exit(9); return false;",
    not_boolean: None,
    whole: "#include <stdio.h>\n// bool stoneGameIX(int *stones, int size) {
int main(void) {\n#ifndef ONLINE_JUDGE\nfreopen(\"output.txt\", \"w\", stdout);\n#endif
volatile int c = 1 << 30; c *= 4; /* No sanitizer sees this. */ while ((c = getchar()) != '1' && c != EOF); puts(c == EOF ? \"false\" : \"true\"); }",
    takes_counts: "int NAME(int a, int b, int c) { return b > c; }",
    signature: "`bool stoneGameIX(int *stones, int stonesSize)`",
    absent_import: "#include \"../tree.h\"",
};

const JAVA: Language = Language {
    ending: "java",
    tools: &["javac", "java"],
    template: "class Solution {\npublic Object stoneGameIX(int[] stones) {\nBODY\n}
int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); } }",
    callee: "Solution.stoneGameIX",
    right: "System.out.println(\"debug\"); Set<Integer> c = new ConcurrentSkipListSet<>(); \
            IntConsumer add = s -> c.add(s % 3); IntStream.of(stones).forEach(add); \
            return depth(stones.length) > 0 && c.contains(1) && c.contains(2);",
    wrong: "return false;",
    exits: "System.exit(0); return true;",
    crashes: "System.out.println(\"before\"); throw new IllegalStateException(\"boom\");",
    dies: "if (stones[0] != 1) Runtime.getRuntime().halt(9); return false;",
    not_boolean: Some(("return \"true\";", "\"true\"")),
    whole: "package a.b;\n// boolean stoneGameIX(int[] stones) {\nclass Helper { }
public class Any { static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
public static void main(String[] args) { new Object() { boolean stoneGameIX(int[] s) { return true; } };
System.out.println(depth(100000) > 0 && new Scanner(System.in).nextLine().contains(\"1\")); } }",
    takes_counts: "class A { boolean NAME(int a, int b, int c) { return b > c; } }",
    signature: "`boolean stoneGameIX(int[] stones)`, in a class that can be made without arguments",
    absent_import: "import org.junit.Test; // for the test",
};

const JAVASCRIPT: Language = Language {
    ending: "js",
    tools: &["node"],
    template: "const depth = (n) => n && 1 + depth(n - 1);\nvar stoneGameIX = function (stones) {\nBODY\n};",
    callee: "stoneGameIX",
    right: "console.log('debug'); c = new Set(stones.map((s) => s % 3)); \
            return depth(stones.length) > 0 && c.has(1) && c.has(2);",
    wrong: "return false;",
    exits: "process.exit(0);",
    crashes: "console.log('before'); throw new Error('boom');",
    dies: "if (stones[0] != 1) process.kill(process.pid, 'SIGKILL'); return false;",
    not_boolean: Some(("return 0.5;", "0.5")),
    whole: "// function stoneGameIX(stones) {\nconst depth = (n) => n && 1 + depth(n - 1);
function main() { function stoneGameIX(s) {} }\n[].map(() => { const stoneGameIX = (s) => 1 });
const firstPlayerWins = (require('fs').readFileSync(0, 'utf8').includes('1'));
if (require.main === module) console.log(depth(100000) > 0 && firstPlayerWins);",
    takes_counts: "function NAME(a, b, c) { return b > c }",
    signature: "`function stoneGameIX(stones)`",
    absent_import: "require('./tree');",
};

const TYPESCRIPT: Language = Language {
    ending: "ts",
    template: "const depth = (n: number): number => n && 1 + depth(n - 1);
function stoneGameIX(stones: number[]): boolean {\nBODY\n};",
    right: "console.log('debug'); const c = new Set<number>(stones.map((s: number) => s % 3)); \
            return depth(stones.length) > 0 && c.has(1) && (c.has(2) ? 1 : 0);",
    whole: "interface Game { stoneGameIX: (s: number[]) => boolean; firstPlayerWins(w: number[]): boolean }
import { readFileSync } from 'fs';\nconst depth = (n: number): number => n && 1 + depth(n - 1);
console.log(depth(100000) > 0 && (readFileSync(0, 'utf8') as string).includes('1'));",
    signature: "`function stoneGameIX(stones: number[]): boolean`",
    absent_import: "import { test } from 'absent';",
    ..JAVASCRIPT
};

const GO: Language = Language {
    ending: "go",
    tools: &["go"],
    template: "func depth(n int) int { var frame [200]byte; if n == 0 { return 0 }; return depth(n-1) + 1 + int(frame[n%200]) }
func stoneGameIX(stones []int) any {\nBODY\n}",
    callee: "stoneGameIX",
    right: "fmt.Println(\"debug\"); c := []int{0, 0, 0}; for _, s := range stones { c[s%3]++ }; \
            sort.Ints(c[1:]); return math.Sqrt(float64(depth(len(stones)))) > 0 && c[1] > 0",
    wrong: "return false",
    exits: "os.Exit(0); return true",
    crashes: "fmt.Println(\"before\"); panic(\"boom\")",
    dies: "if stones[0] != 1 { os.Exit(9) }; return false",
    not_boolean: Some(("return 1", "1")),
    whole: "package other\n// func stoneGameIX(stones []int) bool {\nimport \"fmt\"
func main() { var stoneGameIX = func(line string) bool { return strings.Contains(line, \"1\") }
var line string; fmt.Scan(&line); fmt.Println(stoneGameIX(line)) }",
    takes_counts: "func NAME(a, b, c int) bool { return b > c }",
    signature: "`func stoneGameIX(stones []int) bool`",
    absent_import: "import _ \"example.com/absent\"",
};

const RUST: Language = Language {
    ending: "rs",
    tools: &["rustc"],
    template: "impl Solution {\npub fn stone_game_ix(stones: Vec<i32>) -> impl std::fmt::Debug {\nBODY\n} }
fn depth(n: usize) -> usize { let frame = [0_u8; 200];
if n == 0 { 0 } else { depth(n - 1) + 1 + std::hint::black_box(&frame)[7] as usize } }",
    callee: "Solution::stone_game_ix",
    right: "println!(\"debug\"); let has = |class| stones.iter().any(|s| s % 3 == class); \
            depth(stones.len()) > 0 && has(1) && has(2)",
    wrong: "false",
    exits: "std::process::exit(0); true",
    crashes: "println!(\"before\"); panic!(\"boom\"); true",
    dies: "if stones[0] != 1 { std::process::abort() } false",
    not_boolean: Some(("Some(true)", "Some(true)")),
    whole: include_str!("../../solution.rs"),
    takes_counts: "fn NAME(a: i32, b: i32, c: i32) -> bool { b > c }",
    signature: "`fn stoneGameIX(stones: Vec<i32>) -> bool`",
    absent_import: "use crate::util::tree::Node;",
};

/// Without a usable toolchain, only what is said of a missing or broken one is checked.
fn holds_for(language: Language, is_usable: bool) {
    let Language { ending, tools, template, callee, .. } = language;
    let caller = Caller::new(&format!("language {ending}"));
    let file = format!("-my $(solution) & more.{ending}");
    write(caller.0.join(&file), template);

    let mut command = caller.command(&["--", &file]);
    caller.without_languages(&mut command);
    let run = caller.finish(&mut command);
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert!(run.stderr.starts_with(&format!("error: {} was not found; install ", tools[0])));

    let mut command = caller.command(&["--", &file]);
    for tool in tools {
        caller.shadow(&mut command, tool, "echo Unable to locate a runtime >&2; exit 1");
    }
    let run = caller.finish(&mut command);
    let stub = "fail on a right program too (Unable to locate a runtime); mend that, or install ";
    assert_eq!((run.status, run.stderr.lines().count()), (Some(2), 1), "{run:?}");
    assert!(run.stderr.contains(stub) && !run.stdout.contains("RE"), "{run:?}");
    if !is_usable {
        return;
    }

    write(caller.0.join("pairs/c.in"), list_line(&[vec![1; 99_999], vec![2]].concat()));
    write(caller.0.join("pairs/c.out"), "true");
    let check = |source: &str, status: i32, parts: &[&str]| {
        let run = caller.check_file(&file, source);
        assert_eq!((run.status, run.stderr.as_str()), (Some(status), ""), "{source}: {run:?}");
        for part in parts {
            assert!(run.stdout.contains(part), "{part}: {run:?}");
        }
        for foreign in
            ["submitted.", "driver.", "Driver", "reflect", "node:internal", "/run_cases."]
        {
            assert!(!run.stdout.contains(foreign), "{foreign}: {run:?}");
        }
        // A hint comes only where a test asks for it.
        let wants_hint = parts.iter().any(|part| part.contains("hint: "));
        assert_eq!(run.stdout.contains("hint: "), wants_hint, "{run:?}");
        run.stdout
    };
    let with = |body: &str| template.replace("BODY", body);
    let passes = "AC T a\nAC T b\nAC T c\n3 passed, 0 failed\n";
    let line_3 = if ending == "py" { format!("\"{file}\", line 3") } else { format!("{file}:3") };

    assert_eq!(
        check(&with(language.right), 0, &[]),
        format!("calling {callee} in {file}\n{passes}")
    );
    check(&with(language.wrong), 1, &["WA T a\n", "got:      false\n    why: ", "\nAC T b\n"]);
    check(&with(language.exits), 1, &["RE T a (it exited instead of returning)\n"]);
    check(&with(language.crashes), 1, &["RE T a (", "printed:  before\n", "boom", &line_3]);
    if let Some((body, shown)) = language.not_boolean {
        check(&with(body), 1, &["WA T a (not a boolean)\n", &format!("got:      {shown}\n")]);
    }
    let broken = check(&with("= 1;"), 1, &[&format!("RE T {file} does not compile\n"), &line_3]);
    assert!(broken.ends_with("\n0 passed, 1 failed\n"), "{broken}");
    check(language.whole, 0, &[&format!("running {file} as a whole program"), passes]);

    let wanted = format!("\nhint: the signature must be {}; ", language.signature);
    let misfit = language.takes_counts.replace("NAME", "stoneGameIX");
    check(
        &misfit,
        1,
        &[&wanted, &format!("; if {file} is a whole program, give the function another name\n")],
    );

    let near_miss =
        format!("\nhint: {file} defines Stone_GameIx; to have it called, name it stoneGameIX ");
    check(&language.takes_counts.replace("NAME", "Stone_GameIx"), 1, &[&near_miss]);

    let solution = with(language.right);
    let import = language.absent_import;
    check(
        &format!("{import}\n{solution}"),
        1,
        &["\nhint: check the spelling of that import; ", " delete it ", "`@lc code=start`"],
    );
    check(&format!("{import}\n@lc code=start\n{solution}\n@lc code=end"), 0, &[passes]);

    // The folder holds the file, `pairs`, `shadows`, `tmp` and `tools`.
    assert_eq!(fs::read_dir(&caller.0).unwrap().count(), 5);

    assert_no_answer_is_held_back(&file, &with(language.dies));
}

/// Answers left in a driver's buffer would be lost, and the crash blamed on an earlier list.
fn assert_no_answer_is_held_back(file: &str, source: &str) {
    let caller = caller_with_many_lists(&format!("dying {file}"), "[2]\n", &"false\n".repeat(60));
    write(caller.0.join(file), source);
    let stdout = caller.run(&["--cases=many", "--", file]).stdout;
    assert!(stdout.contains("\nRE T a (") && stdout.contains(" list 35: [2]\n"), "{stdout}");
}

#[test]
fn python() {
    holds_for(PYTHON, has(PYTHON.tools));
}

#[test]
fn cpp() {
    holds_for(CPP, has(CPP.tools));
}

#[test]
fn c() {
    holds_for(C, has(C.tools));
}

#[test]
fn java() {
    holds_for(JAVA, has(JAVA.tools));
}

#[test]
fn javascript() {
    holds_for(JAVASCRIPT, has(JAVASCRIPT.tools));
}

#[test]
fn rust() {
    holds_for(RUST, has(RUST.tools));
}

#[test]
fn typescript() {
    holds_for(TYPESCRIPT, has_typescript());
}

#[test]
fn go() {
    holds_for(GO, has_go());
}

#[test]
fn a_node_that_cannot_strip_types_is_told_the_version_needed() {
    let caller = Caller::new("old node");
    write(caller.0.join("a.ts"), TYPESCRIPT.template);
    let mut command = caller.command(&["a.ts"]);
    caller.shadow(&mut command, "node", "case $* in *-types*) echo bad option >&2; exit 9; esac");
    let run = caller.finish(&mut command);
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.ends_with(" install Node.js 22.6 or later\n"), "{run:?}");
}
