//! Finding test files, and comparing output with them.

use std::os::unix::fs::symlink;

use super::{Caller, BOTH_PASS};
use crate::{write, BINARY};

/// Writes a right pair for each answer file named.
fn add_pairs(caller: &Caller, answers: &[&str]) {
    for answer in answers {
        write(caller.0.join(answer), "false\n");
        write(caller.0.join(answer).with_extension("in"), "[1]\n");
    }
}

fn all_pass(names: &[&str]) -> String {
    let lines: String = names.iter().map(|name| ["AC T ", name, "\n"].concat()).collect();
    format!("{lines}{} passed, 0 failed\n", names.len())
}

#[test]
fn pairs_are_found_in_subfolders_in_natural_order_without_macos_leftovers() {
    let caller = Caller::new("finding");
    add_pairs(&caller, &["t/10.out", "t/2.ans", "t/1.out", "t/._1.out"]);
    add_pairs(&caller, &["t/secret/a/1.ans", "t/sample/1.ans", "t/sample/._1.ans"]);
    let expected = all_pass(&["1", "2", "10", "sample/1", "secret/a/1"]);
    assert_eq!(caller.run(&["--cases", "t/", BINARY]).all(), (Some(0), &*expected, ""));
}

#[test]
fn the_locks_of_emacs_are_no_cases() {
    let caller = Caller::new("emacs locks");
    add_pairs(&caller, &["t/1.out", "t/more/2.out"]);
    for lock in ["t/.#1.in", "t/more/.#2.out"] {
        symlink("user@host.1234", caller.0.join(lock)).unwrap();
    }
    let expected = all_pass(&["1", "more/2"]);
    assert_eq!(caller.run(&["--cases=t", BINARY]).all(), (Some(0), &*expected, ""));
}

#[test]
fn every_folder_given_is_judged() {
    let caller = Caller::new("two folders");
    add_pairs(&caller, &["more/a.out"]);
    let run = caller.run(&["--cases", "pairs", "--cases=more", "--cases=tmp", BINARY]);
    let expected = all_pass(&["pairs/a", "pairs/b", "more/a"]);
    let warning = "warning: no cases in 'tmp'; a case is NAME.in with NAME.out or NAME.ans\n";
    assert_eq!(run.all(), (Some(0), &*expected, warning));
}

#[test]
fn half_a_pair_in_a_subfolder_and_a_second_answer_get_a_warning() {
    let caller = Caller::new("halves");
    write(caller.0.join("pairs/a.ans"), "false\n");
    write(caller.0.join("pairs/sub/1.in"), "[1]");
    write(caller.0.join("pairs/sub/2.ans"), "false");
    let warnings = "\
warning: 'pairs/a.out' and 'pairs/a.ans' differ; the first is taken as the answer
warning: 'pairs/sub/1.in' is left out; it needs 'pairs/sub/1.out' or 'pairs/sub/1.ans'
warning: 'pairs/sub/2.ans' is left out; it needs 'pairs/sub/2.in'
";
    assert_eq!(caller.run(&["--cases", "pairs", BINARY]).all(), (Some(0), BOTH_PASS.1, warnings));
}

#[test]
fn white_space_in_the_output_never_fails_a_case() {
    let caller = Caller::new("white space");
    for format in [r"%s\r\n", "%s", r"%s \n", r"\n\t %s\n\n"] {
        assert_eq!(caller.check(&format!(r#"printf '{format}' "$("$BINARY")""#)).all(), BOTH_PASS);
    }
}

#[test]
fn an_answer_is_read_as_people_save_it() {
    let caller = Caller::new("answers");
    for answer in [
        &b"true"[..],
        b"true \r\n\r\n",
        b"True\n",
        b"\xef\xbb\xbftrue\n",
        b"\xff\xfeT\0r\0u\0e\0\r\0\n\0",
        b"\xfe\xff\0t\0r\0u\0e",
    ] {
        write(caller.0.join("pairs/a.out"), answer);
        assert_eq!(caller.check(r#""$BINARY""#).all(), BOTH_PASS, "{}", answer.escape_ascii());
    }
}

#[test]
fn only_the_same_tokens_match() {
    let caller = Caller::new("tokens");
    for (answer, output, verdict) in [
        ("True False", r"True\nfalse", "AC"),
        ("true", "True", "WA"),
        ("TRUE", "true", "WA"),
        ("true", r"true\0junk", "WA"),
        ("true", r"true\n\0", "WA"),
        ("true", r"\357\273\277true", "WA"),
        ("true", "true true", "WA"),
        ("true true", "true", "WA"),
        ("true true", "truetrue", "WA"),
        ("1", "1.0", "WA"),
    ] {
        write(caller.0.join("pairs/a.out"), answer);
        let run = caller.check(&format!("printf '{output}'"));
        assert!(run.stdout.starts_with(&format!("{verdict} T a\n")), "{answer}, {output}: {run:?}");
    }
}

#[test]
fn file_names_stay_text() {
    let caller = Caller::new("names");
    for name in ["$(touch ran) *", "-n", ".hidden", "a=b\n\x1b[31m%s\\n"] {
        write(caller.0.join(format!("-odd [x]/{name}.in")), "[1]");
        write(caller.0.join(format!("-odd [x]/{name}.out")), "false");
    }
    let mut command = caller.command(&["--cases", "-odd [x]", BINARY]);
    let run = caller.finish(command.env("LC_ALL", "C"));
    assert_eq!((run.status, run.stdout.lines().count(), &*run.stderr), (Some(0), 5, ""));
    for shown in ["$(touch ran) *", "-n", ".hidden", "a=b??[31m%s\\n"] {
        assert!(run.stdout.contains(&format!("AC T {shown}\n")), "{run:?}");
    }
    assert!(!caller.0.join("ran").exists());
}
