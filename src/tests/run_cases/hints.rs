//! What a failure says to do next, and where it must say nothing. See also `languages.rs`.

use std::{fs, os::unix::fs::symlink, path::Path};

use super::{has_typescript, script, Caller};
use crate::support::PROJECT;
use crate::{has, has_working, locate, shell, write, BINARY};

#[test]
fn mistakes_that_only_resemble_a_known_cause_get_no_hint() {
    let caller = Caller::new("no hints");
    for (tool, file, source) in [
        ("python3", "a.py", "def stoneGameIX(s): return max()"),
        ("python3", "a.py", "@cache\ndef stoneGameIX(s): return True"),
        ("python3", "a.py", "from collections import Countr\ndef stoneGameIX(s): pass"),
        ("python3", "a.py", "# @lc code=start\nimport absent\ndef stoneGameIX(s): pass"),
        ("python3", "a.py", "import absent\nprint('true')"),
        ("python3", "a.py", "# def stoneGameIx(s):\nclass StoneGameIX: stone_gameIX = 1\nprint(1)"),
        ("node", "a.js", "function stoneGameIX(s, memo) { return false }"),
        ("javac", "a.java", "class A { boolean stoneGameIX(int[] s) { system.out.println(); } }"),
        (
            "javac",
            "a.java",
            "class StoneGameIX { StoneGameIX() {}
            public static void main(String[] args) { System.out.println(1); } }",
        ),
        ("c++", "a.cpp", "struct Solution { bool stoneGameIX(vector<int> &s) { return 1; }"),
        ("c++", "a.cpp", "template <class T> bool stoneGameIX(T &s) { return s.sise(); }"),
        (
            "rustc",
            "a.rs",
            "use std::hashmap::Map;\nfn stone_game_ix(_: Vec<i32>) -> bool { Set::new() }",
        ),
    ] {
        if has(&[tool]) {
            let run = caller.check_file(file, source);
            assert!(run.status == Some(1) && !run.stdout.contains("hint:"), "{source}: {run:?}");
        }
    }
}

#[test]
fn a_program_that_passes_may_have_any_name_in_it() {
    let source = include_str!("../../solution.rs").to_owned() + "fn stoneGameIx(_: u8) {}";
    let run = Caller::new("harmless name").check_file("a.rs", &source);
    assert!(run.status == Some(0) && !run.stdout.contains("hint:"), "{run:?}");
}

#[test]
fn a_near_miss_is_told_the_name_that_it_missed() {
    let run = Caller::new("near miss").check_file("a.rs", "fn first_playerwins(_: Vec<i32>) {}");
    let hint = "\nhint: a.rs defines first_playerwins; \
                to have it called, name it firstPlayerWins or first_player_wins\n";
    assert!(run.stdout.contains(hint) && run.stdout.matches("hint:").count() == 1, "{run:?}");
}

const WANTS_MAKEABLE_CLASS: &str = " stones)`, in a class that can be made without arguments; if ";

#[test]
fn in_cpp_only_a_method_is_told_that_its_class_must_be_made_without_arguments() {
    if !has(&["c++"]) {
        return;
    }
    let caller = Caller::new("unmakeable cpp");
    let method = "bool stoneGameIX(vector<int> &s) { return s.size() == 2; }";
    for obstacle in ["Duel() {}", "public: Duel(int) {}", "int &turns;"] {
        let run =
            caller.check_file("a.cpp", &format!("class Duel {{ {obstacle} public: {method} }};"));
        assert!(run.status == Some(1) && run.stdout.contains(WANTS_MAKEABLE_CLASS), "{run:?}");
    }
    let free = caller.check_file("a.cpp", "namespace duel { bool stoneGameIX(int) { return 0; } }");
    assert!(free.stdout.contains("`bool stoneGameIX(vector<int>& stones)`; if "), "{free:?}");
}

#[test]
fn a_java_class_that_cannot_be_made_is_one_error_unless_the_method_is_static() {
    if !has(&["javac", "java"]) {
        return;
    }
    let caller = Caller::new("unmakeable java");
    let method = "boolean stoneGameIX(int[] s) { return s.length == 2; }";
    let needs_arguments = "Duel has no constructor without parameters";
    for (class, cause) in [
        ("class Duel { Duel(int turns) {} METHOD }", needs_arguments),
        ("class Duel { Duel(int turns) {} class Inner { METHOD } }", needs_arguments),
        ("class Outer { class Duel { Duel(int turns) {} METHOD } }", needs_arguments),
        ("abstract class Duel { METHOD }", "Duel is abstract"),
        ("interface Duel { default METHOD }", "Duel is abstract"),
    ] {
        let run = caller.check_file("a.java", &class.replace("METHOD", method));
        let error = format!("load\n    error:    (the script's call): error: {cause}\nhint: ");
        assert!(run.stdout.contains(&error), "{run:?}");
        assert!(run.status == Some(1) && run.stdout.contains(WANTS_MAKEABLE_CLASS), "{run:?}");
    }
    let run = caller.check_file("a.java", &format!("abstract class Duel {{ static {method} }}"));
    assert_eq!(run.status, Some(0), "{run:?}");
}

/// Before 2021, the grep of macOS printed nothing after the last match that `-m` allows.
#[test]
fn rusts_signature_hint_needs_no_context_from_grep() {
    let caller = Caller::new("old grep");
    write(caller.0.join("a.rs"), "fn stone_game_ix(a: i32, b: i32) -> bool { a > b }");
    let grep = locate("grep").unwrap();
    let old_grep = format!(
        r#"case $* in *-m*-A* | *-A*-m*) '{0}' "$@" | head -n 1; exit; esac; exec '{0}' "$@""#,
        grep.display()
    );
    let mut command = caller.command(&["a.rs"]);
    caller.shadow(&mut command, "grep", &old_grep);
    let run = caller.finish(&mut command);
    assert!(run.stdout.contains("\nhint: the signature must be "), "{run:?}");
}

#[test]
fn a_function_inside_another_is_told_to_stand_outside() {
    if has(&["python3"]) {
        let source =
            "class Solution:\n  def __init__(self):\n    def stoneGameIX(self, s): return True";
        let run = Caller::new("indented too far").check_file("a.py", source);
        assert!(run.stdout.starts_with("running a.py as a whole program: "), "{run:?}");
        assert!(run.stdout.contains("; it must stand outside any other function\n"), "{run:?}");
    }
}

#[test]
fn a_report_that_a_misplaced_mark_may_cause_names_the_marks() {
    if !has(&["python3"]) {
        return;
    }
    let caller = Caller::new("misplaced mark");
    let reason = " (only the lines between its marks count)";
    for (inside, outside, report, remark) in [
        ("", "def stoneGameIX(s): pass", "first_player_wins", " between its marks"),
        ("def stoneGameIX(s):", "  pass", "RE T a.py does not compile", reason),
        ("def stoneGameIX(s=EMPTY): pass", "EMPTY = []", "RE T a.py does not load", reason),
    ] {
        let source = format!("# @leet start\n{inside}\n# @leet end\n{outside}");
        let marked = caller.check_file("a.py", &source);
        assert!(marked.stdout.contains(&format!("{report}{remark}\n")), "{marked:?}");
        let unmarked = caller.check_file("a.py", inside);
        assert!(unmarked.stdout.contains(&format!("{report}\n")), "{unmarked:?}");
    }
}

#[test]
fn an_unset_variable_that_a_header_uses_is_placed_where_it_is_declared() {
    // clang does not follow it into a call.
    if has_working("GCC as cc", "cc --version | grep -q 'Free Software Foundation'") {
        let caller = Caller::new("unset in a header");
        write(caller.0.join("twice.h"), "static int twice(int *n) { return 2 * *n; }");
        let source = "#include \"twice.h\"\nint main() { int total;\nreturn twice(&total); }";
        let run = caller.check_file("a.c", source);
        assert_eq!(run.stderr, "warning: a.c:2: 'total' may be used before it is set\n");
    }
}

#[test]
fn nodes_error_for_a_missing_import_is_one_line() {
    if has_typescript() {
        let source = "import 'absent'\nfunction stoneGameIX(s: number[]) {}";
        let run = Caller::new("node import").check_file("a.ts", source);
        let error = "Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'absent' imported from a.ts";
        assert!(run.stdout.contains(&format!("compile\n    error:    {error}\nhint: ")), "{run:?}");
    }
}

#[test]
fn an_answer_file_that_contradicts_the_rule_is_named() {
    let caller = Caller::new("wrong answer file");
    let hint = "\nhint: the answer file 'pairs/a.out' contradicts the rule, which gives true\n";
    for (answer, shown) in [("false\n", "false"), ("", "(nothing)"), (" \n", "(nothing)")] {
        write(caller.0.join("pairs/a.out"), answer);
        let run = caller.check(r#""$BINARY""#);
        assert!(run.stdout.contains(&format!("\n    expected: {shown}\n")), "{run:?}");
        assert!(run.status == Some(1) && run.stdout.contains(hint), "{run:?}");
    }

    assert!(caller.run(&["--cases=pairs"]).stdout.contains(hint), "with the project's binary");

    write(caller.0.join("pairs/a.out"), "\u{feff}True\r\n");
    let run = caller.check("echo false");
    assert!(run.stdout.contains("why:") && !run.stdout.contains("hint:"), "{run:?}");
}

#[test]
fn every_wrong_answer_file_is_named_and_no_other_with_or_without_rust() {
    let caller = Caller::new("wrong answer files");
    // The solution always says false, so the first failure, `a`, is its own, and so is `e`.
    for (name, list, answer) in [
        ("c", "[3]", "true"),
        ("d", "[1,1]", "true"),
        ("e", "[4,5]", "true"),
        ("f", "[7,8]", "yes"),
    ] {
        write(caller.0.join(format!("pairs/{name}.in")), list);
        write(caller.0.join(format!("pairs/{name}.out")), answer);
    }
    let end = "WA T f
hint: the answer file 'pairs/c.out' contradicts the rule, which gives false
hint: the answer file 'pairs/d.out' contradicts the rule, which gives false
hint: the answer file 'pairs/f.out' contradicts the rule, which gives true
1 passed, 5 failed
";
    let mut command = caller.command(&["--cases=pairs", "sh", "-c", "echo false"]);
    let with_rust = caller.finish(&mut command);
    caller.without_languages(&mut command);
    let without_rust = caller.finish(&mut command);
    for (run, explanations) in [(with_rust, 1), (without_rust, 0)] {
        assert!(run.stdout.ends_with(end) && run.stderr.is_empty(), "{run:?}");
        assert_eq!(run.stdout.matches("why:").count(), explanations, "{run:?}");
    }
}

#[test]
fn a_rule_that_cannot_run_blames_no_answer_file_and_explains_nothing() {
    let caller = Caller::new("no rule");
    let mut command = caller.command(&["--cases=pairs", "echo", "false"]);
    caller.intercept(&mut command, "awk", "rule.awk", "exit 2");
    let with_binary = caller.finish(&mut command);
    caller.shadow(&mut command, "cargo", "exit 1"); // Now neither side has an answer.
    let without_binary = caller.finish(&mut command);
    for run in [with_binary, without_binary] {
        assert!(run.stdout.ends_with("got:      false\nAC T b\n1 passed, 1 failed\n"), "{run:?}");
    }
}

#[test]
fn a_command_that_passes_the_cases_is_told_how_to_sweep() {
    let caller = Caller::new("not swept");
    let run = caller.run(&["sh", "-c", r#""$0" --strict"#, BINARY]);
    assert_eq!((run.status, run.stdout.lines().count()), (Some(0), 26), "{run:?}");
    let (warning, offer) = run.stderr.split_once(" run: ").unwrap();
    assert!(warning.starts_with("warning: a command is not swept"), "{run:?}");

    // A shell reads the offer as the same words.
    let words = shell("bash", &format!(r"printf '%s\n' {offer}")).stdout;
    let options = "--sweep\n20\n--time-limit\n60";
    let command = format!("sh\n-c\n\"$0\" --strict\n{BINARY}");
    assert_eq!(words, format!("{}\n{options}\n{command}\n", script().display()));

    assert_eq!(caller.run(&[]).stderr, "");
}

#[test]
fn the_offered_sweep_runs_after_the_script_was_given_to_bash() {
    let caller = Caller::new("given to bash");
    fs::copy(script(), caller.0.join("run_cases.sh")).unwrap();
    for folder in ["cases", "src"] {
        symlink(Path::new(PROJECT).join(folder), caller.0.join(folder)).unwrap();
    }
    let run = |line: &str| {
        shell(&caller.0, &format!(r#"cd "$0"; BINARY='{BINARY}'; export BINARY; {line}"#))
    };
    // It is right until there is a file called `swept`.
    let arguments = r#"--time-limit 60 sh -c 'test -e swept || "$BINARY"'"#;
    for start in ["bash run_cases.sh", "chmod -x run_cases.sh; bash ./run_cases.sh"] {
        let warning = run(&format!("rm -f swept; {start} {arguments}")).stderr;
        let (_, offer) = warning.split_once(" run: ").unwrap();
        let sweep = run(&format!("touch swept; {offer}"));
        assert!(sweep.stdout.contains(" list 1 of 1770\n"), "{sweep:?}");
    }
}
