//! Solutions on which the verdict must be LeetCode's, though a plain run would give another.

use std::process::Command;

use super::{script, Caller, BOTH_PASS};
use crate::support::list_line;
use crate::{has, has_working, write};

#[test]
fn the_long_cases_reject_a_squared_gap_and_a_guess() {
    if !has(&["javac", "java"]) {
        return;
    }
    let source = "class Solution { boolean stoneGameIX(int[] stones) {
        int[] c = new int[3]; for (int stone : stones) c[stone % 3]++; int d = c[1] - c[2];
        return c[0] % 2 == 1 ? d * d > 4 : stones.length > 1000 || c[1] > 0 && c[2] > 0; } }";
    let run = Caller::new("long cases").submit("a.java", source);
    assert!(run.stdout.contains("\nWA T 16-") && run.stdout.contains("\nWA T 18-"), "{run:?}");
}

#[test]
fn a_helper_outside_the_marks_is_not_submitted() {
    let caller = Caller::new("outside the marks");
    for (start, end) in [
        ("leetcode submit region begin", "leetcode submit region end"),
        ("@leet start", "@leet end"),
    ] {
        let function = "fn stone_game_ix(s: Vec<i32>) -> bool { s.len() == TWO }";
        let source = format!("//{start}\n{function}\n//{end}\nconst TWO: usize = 2;");
        let run = caller.check_file("a.rs", &source);
        let line = "RE T a.rs does not compile (only the lines between its marks count)\n";
        assert!(run.stdout.contains(line), "{run:?}");
    }
}

#[test]
fn a_promise_is_not_a_boolean() {
    if has(&["node"]) {
        let source = "var stoneGameIX = async function (s) { return s.length == 2 }";
        let run = Caller::new("async").check_file("a.js", source);
        assert!(run.stdout.contains("WA T a (not a boolean)\n"), "{run:?}");
        assert!(run.stdout.contains("got:      Promise { true }\n"), "{run:?}");
    }
}

#[test]
fn the_newest_standards_compile_and_their_errors_are_the_ones_shown() {
    let caller = Caller::new("standards");
    for (what, probe, file, source) in [
        (
            "a compiler for C++23",
            "c++ -std=gnu++2b -x c++ -fsyntax-only /dev/null",
            "a.cpp",
            r#"bool stoneGameIX(vector<int> &s) { return string("a").contains('a') && s.size() == TWO; }"#,
        ),
        (
            "Rust 1.88 or later",
            "rustc -V | awk -F . '{ exit $2 < 88 }'",
            "a.rs",
            "fn stone_game_ix(s: Vec<i32>) -> bool { if let [_, ..] = s[..] && s.len() == TWO { true } else { false } }",
        ),
    ] {
        if !has_working(what, probe) {
            continue;
        }
        let run = caller.check_file(file, &source.replace("TWO", "2"));
        assert!(run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
        let broken = caller.check_file(file, source).stdout;
        assert!(broken.contains("does not compile") && broken.contains("TWO"), "{broken}");
        assert!(!broken.contains("no member") && !broken.contains("let chains"), "{broken}");
    }
}

#[test]
fn python_recurses_deeply_through_cache_on_any_stack() {
    let caller = Caller::new("deep cache");
    write(caller.0.join("pairs/c.in"), list_line(&[vec![1; 99_999], vec![2]].concat()));
    write(caller.0.join("pairs/c.out"), "true");
    let source = "def stoneGameIX(stones):
  @lru_cache(None)
  def count(at): return at and 1 + count(at - 1)
  return count(len(stones)) > 1";
    write(caller.0.join("a.py"), source);
    // 3.13 stands for the versions with a fixed limit on recursion through C.
    for python in ["python3", "python3.13"] {
        if !has(&[python]) {
            continue;
        }
        for limit in ["", "ulimit -s 16384;"] {
            let line = format!(r#"{limit} "$0" --time-limit=60 --cases=pairs a.py"#);
            let mut bash = Command::new("bash");
            bash.args(["-c", &line]).arg(script()).current_dir(&caller.0);
            if python != "python3" {
                caller.shadow(&mut bash, "python3", &format!(r#"exec {python} "$@""#));
            }
            let run = caller.finish(&mut bash);
            assert!(run.stdout.ends_with("\n3 passed, 0 failed\n"), "{python} {limit} {run:?}");
        }
    }
}
