//! What goes wrong on the way from a file to its function.

use super::{has_go, has_typescript, Caller, BOTH_PASS};
use crate::{has, write};

const PYTHON: &str = "class Solution:\n  def stoneGameIX(self, s): return len(s) == 2\n";
const JAVASCRIPT: &str = "var stoneGameIX = (s) =>\n  s.length == 2;\n";

#[test]
fn top_level_code_that_fails_after_the_definition_is_one_warning() {
    let caller = Caller::new("fails late");
    for (tool, file, definition, rest, cause) in [
        ("python3", "a.py", PYTHON, "stones = list(map(int, input().split()))", "ValueError"),
        ("node", "a.js", JAVASCRIPT, "require('nothing')", "Error: Cannot find module"),
        ("node", "a.js", JAVASCRIPT, "export const a = null.b", "TypeError"),
    ] {
        if !has(&[tool]) {
            continue;
        }
        let run = caller.check_file(file, &[definition, rest].concat());
        let warning = format!("warning: top-level code of '{file}' failed (line 3: {cause}");
        assert_eq!((run.status, run.stderr.lines().count()), (Some(0), 1), "{run:?}");
        assert!(run.stderr.starts_with(&warning) && run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
    }
}

#[test]
fn top_level_code_that_fails_before_the_definition_is_shown_once() {
    let caller = Caller::new("fails early");
    for (tool, file, start, definition, cause) in [
        ("python3", "a.py", "import nothing", PYTHON, "No module named"),
        ("python3", "a.py", "exit()", PYTHON, "the file ends without defining Solution"),
        ("node", "a.js", "require('nothing')", JAVASCRIPT, "Cannot find module"),
        ("node", "a.js", "process.exit(0)", JAVASCRIPT, "exits before it defines stoneGameIX"),
    ] {
        if !has(&[tool]) {
            continue;
        }
        let run = caller.check_file(file, &format!("{start}\n{definition}"));
        assert!(run.stdout.contains(&format!("RE T {file} does not load\n")), "{run:?}");
        assert_eq!((run.status, run.stdout.matches(cause).count()), (Some(1), 1), "{run:?}");
        assert!(!run.stdout.contains("driver."), "{run:?}");
    }
}

#[test]
fn what_rust_leaves_open_is_reported_at_the_files_own_lines() {
    let caller = Caller::new("rust left open");
    let right = "impl Solution { fn stone_game_ix(s: Vec<i32>) -> bool { s.len() == 2 } }";
    for (slip, cause) in [
        ("mod tests {", "unclosed delimiter"),
        ("const TWO: usize = (2;", "unclosed delimiter"),
        ("const TEXT: &str = \"a;", "unterminated double quote string"),
        ("const TEXT: &str = r#\"a\";", "unterminated raw string"),
        ("/* Old.", "unterminated block comment"),
        ("const TWO: usize = 2", "<eof>"),
    ] {
        let run = caller.check_file("a.rs", &format!("{right}\n{slip}\n"));
        for part in [cause, "--> a.rs:2:", &format!(" 2 | {slip}\n")] {
            assert!(run.status == Some(1) && run.stdout.contains(part), "{part}: {run:?}");
        }
        for foreign in ["driver", "the script's call", "hint:", " 3 |"] {
            assert!(!run.stdout.contains(foreign), "{foreign}: {run:?}");
        }
    }
}

#[test]
fn another_rust_error_at_the_appended_line_keeps_its_cause() {
    // One `Solution` is the driver's, which the appended line imports.
    let source = "mod old { pub enum Solution {} }\nuse old::*;
impl Solution { fn stone_game_ix(s: Vec<i32>) -> bool { s.len() == 2 } }";
    let run = Caller::new("rust clash").check_file("a.rs", source);
    assert!(run.stdout.contains("`Solution` is ambiguous"), "{run:?}");
}

#[test]
fn a_rustc_without_the_newer_edition_shows_the_files_error() {
    let source = "fn stone_game_ix(_: Vec<i32>) -> bool { absent }";
    let caller = Caller::new("older rustc");
    let shown = caller.check_file_without("rustc", "--edition=2024", "a.rs", source).stdout;
    assert!(shown.contains("`absent`") && !shown.contains("is unknown"), "{shown}");
}

#[test]
fn a_cc_without_the_newer_standard_shows_the_linkers_error() {
    if has(&["cc"]) {
        let source = "int mian(void) { return 0; }";
        let caller = Caller::new("older cc");
        let shown = caller.check_file_without("cc", "-std=gnu2x", "a.c", source).stdout;
        assert!(shown.contains("does not compile\n") && !shown.contains("is unknown"), "{shown}");
    }
}

#[test]
fn javac_quotes_lines_as_they_were_saved() {
    if !has(&["javac", "java"]) {
        return;
    }
    let line = "public class A { boolean stoneGameIX(int[] s) { return missing; } }";
    let run = Caller::new("java quotes").check_file("a.java", line);
    let caret = " ".repeat(line.find("missing").unwrap()) + "^\n";
    assert!(run.stdout.contains(&["", line, &caret].join("\n              ")), "{run:?}");
}

#[test]
fn a_java_class_may_have_any_name_in_any_locale() {
    if !has(&["javac", "java"]) {
        return;
    }
    let caller = Caller::new("java locale");
    let source = "public class 取石子 { boolean stoneGameIX(int[] s) { return s.length == 2; } }";
    write(caller.0.join("a.java"), source);
    let run = caller.finish(caller.command(&["--cases=pairs", "a.java"]).env("LC_ALL", "C"));
    assert!(run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
}

#[test]
fn a_typescript_program_that_does_not_parse_is_shown_once() {
    if has_typescript() {
        let run = Caller::new("twice declared").check_file("a.ts", "let a: 1;\nlet a: 2;");
        let error = "RE T a.ts does not compile\n    error:    a.ts:2\n";
        assert!(run.stdout.contains(error), "{run:?}");
    }
}

#[test]
fn go_downloads_no_module() {
    if has_go() {
        let source =
            "import \"example.com/absent\"\nfunc stoneGameIX([]int) bool { return absent.Yes }";
        let run = Caller::new("go module").check_file("a.go", source);
        assert!(run.stdout.contains("error:    a.go:1:8: "), "{run:?}");
        assert!(!run.stdout.contains("finding module"), "{run:?}");
    }
}
