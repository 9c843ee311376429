//! The two files to paste, compiled by a bare `rustc` as judges compile them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{cases, PROJECT};
use crate::{finish, scratch, shell};

const SOLUTION: &str = include_str!("../solution.rs");
const LEETCODE: &str = include_str!("../leetcode.rs");

fn compile(name: &str, source: &str, edition: &str) -> PathBuf {
    let folder = scratch(&format!("{name} {edition}"));
    fs::write(folder.join("main.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", edition, "--out-dir"]).args([&folder, &folder.join("main.rs")]);
    assert_eq!(finish(rustc.current_dir(PROJECT)).all(), (Some(0), "", ""), "edition {edition}");
    folder.join("main")
}

/// Those that the installed rustc knows: 2024 came with 1.85.
fn editions() -> &'static [&'static str] {
    let version = finish(Command::new("rustc").arg("-V")).stdout;
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    &["2015", "2018", "2021", "2024"][..if minor >= 85 { 4 } else { 3 }]
}

fn assert_passes_the_cases(program: &Path) {
    for case in cases() {
        let run = finish(Command::new(program).stdin(File::open(&case.input).unwrap()));
        let expected = format!("{}\n", case.alice_wins);
        assert_eq!(run.all(), (Some(0), &*expected, ""), "{program:?} on {}", case.name);
    }
}

#[test]
fn solution_passes_the_cases_in_every_edition() {
    for edition in editions() {
        assert_passes_the_cases(&compile("solution", SOLUTION, edition));
    }
}

#[test]
fn solution_reads_odd_lines_as_the_harness_does() {
    let program = compile("odd lines", SOLUTION, "2021");
    let run = shell(&program, r#"printf 'title\n\377 = [5 4] 1\r\n[5;4]\n[1-1' | "$0""#);
    let warnings = [3, 4].map(|line| format!("warning: line {line}: list ends without ']'\n"));
    assert_eq!(run.all(), (Some(0), "true\nfalse\ntrue\n", &*warnings.concat()));
    assert_eq!(shell(&program, r#""$0" </dev/null"#).all(), (Some(0), "false\n", ""));
}

#[test]
fn leetcode_compiles_inside_a_wrapper() {
    let call = r#"fn main() { print!("{}", Solution::stone_game_ix(vec![4, 8, 7])); }"#;
    for edition in editions() {
        let program = compile("leetcode", &format!("struct Solution;\n{LEETCODE}{call}"), edition);
        assert_eq!(finish(&mut Command::new(program)).stdout, "true");
    }
}

#[test]
fn both_stay_fit_to_paste() {
    assert!(SOLUTION.is_ascii() && LEETCODE.is_ascii());
    assert!(SOLUTION.lines().count() <= 100);
    for (source, banned) in [
        (SOLUTION, &["unsafe", "test", "crate"][..]),
        (LEETCODE, &["unsafe", "main", "struct", "use"]),
    ] {
        let code = source.lines().filter_map(|line| line.split("//").next());
        let words: Vec<_> =
            code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric())).collect();
        assert!(words.contains(&"fn") && !banned.iter().any(|word| words.contains(word)));
    }
    // A judge puts its own lines first, and this kind of comment must come before any.
    assert!(!LEETCODE.lines().any(|line| line.starts_with("//!")));
}
