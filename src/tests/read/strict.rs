//! `--strict`.

use std::fs::File;

use crate::options::Options;
use crate::tests::support::{cases, list_line};
use crate::tests::{judge, judge_in_pieces};

fn strict() -> Options {
    Options { strict: true, ..Options::default() }
}

#[test]
fn accepts_the_25_cases() {
    for case in cases() {
        let outcome = judge(strict(), File::open(&case.input).unwrap());
        assert_eq!(outcome.stdout, format!("{}\n", case.alice_wins), "{}", case.name);
        assert_eq!((outcome.stderr.as_str(), outcome.error), ("", None), "{}", case.name);
    }
}

#[test]
fn accepts_json_white_space_blank_lines_and_both_line_ends() {
    let outcome = judge_in_pieces(strict(), b"\n[1]\r\n \t\r\n\t[ 10000 ,\t2 ] \n[4,8,7]");
    assert_eq!(outcome.stdout, "false\ntrue\ntrue\n");
    assert_eq!((outcome.stderr.as_str(), outcome.error), ("", None));
}

#[test]
fn the_first_bad_line_gets_its_place_and_cause_and_ends_the_run() {
    for (line, column, cause) in [
        ("stones = [1]", 1, "expected '[', found 's'"),
        ("\x0c", 1, r"expected '[', found '\x0c'"),
        ("[ ]", 3, "the list is empty; it needs 1 to 100000 stones"),
        ("[", 2, "expected a stone, found the end of the line"),
        ("[1,]", 4, "expected a stone, found ']'"),
        ("[1,,2]", 4, "expected a stone, found ','"),
        ("[[1]]", 2, "expected a stone, found '['"),
        ("[-]", 2, "expected a stone, found '-'"),
        ("[1,\u{a0}2]", 4, r"expected a stone, found '\u{a0}'"),
        ("[1 2]", 4, "expected ',' or ']', found '2'"),
        ("[1", 3, "expected ',' or ']', found the end of the line"),
        ("[1\r]", 3, "expected ',' or ']', found a CR without an LF"),
        ("[1] #", 5, "expected the end of the line, found '#'"),
        ("[1]\r[2]", 4, "expected the end of the line, found a CR without an LF"),
        ("[1.0]", 2, "'1.0' is not a plain integer"),
        ("[1e2]", 2, "'1e2' is not a plain integer"),
        ("[+1]", 2, "'+1' is not a plain integer"),
        ("[2, 01]", 5, "'01' has a leading zero"),
        ("[0]", 2, "'0' is outside 1 to 10000"),
        ("[-1]", 2, "'-1' is outside 1 to 10000"),
        ("[10001]", 2, "'10001' is outside 1 to 10000"),
        ("[18446744073709551617]", 2, "'18446744073709551617' is outside 1 to 10000"),
    ] {
        let outcome = judge_in_pieces(strict(), format!("[2,1]\r\n\n{line}\r\n[2]\n").as_bytes());
        assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), ("true\n", ""), "{line}");
        assert_eq!(outcome.error, Some((1, format!("line 3, column {column}: {cause}"))));
    }
}

#[test]
fn refuses_a_mark_a_final_cr_and_an_input_without_a_list() {
    let mark = "column 1: expected '[', found a byte-order mark; save the file as ASCII";
    for (input, message) in [
        (&b"\xef\xbb\xbf[1]\n"[..], mark),
        (b"\xff\xfe[\x001\0]\0", mark),
        (b"[1]\r", "column 4: expected the end of the line, found a CR without an LF"),
        (b"", "column 1: the input has no list"),
        (b"\n \n", "column 1: the input has no list"),
    ] {
        let outcome = judge_in_pieces(strict(), input);
        assert_eq!(outcome.stdout, "");
        assert_eq!(outcome.error, Some((1, format!("line 1, {message}"))));
    }
}

#[test]
fn refuses_stone_100001() {
    let outcome = judge(strict(), list_line(&vec![1; 100_001]).as_bytes());
    let message = "line 1, column 200002: the list has more than 100000 stones";
    assert_eq!((outcome.stdout.as_str(), outcome.error), ("", Some((1, message.into()))));
}

#[test]
fn a_trailing_comma_after_100000_stones_is_not_a_stone_too_many() {
    let outcome = judge(strict(), format!("[{}]", "1,".repeat(100_000)).as_bytes());
    let message = "line 1, column 200002: expected a stone, found ']'";
    assert_eq!((outcome.stdout.as_str(), outcome.error), ("", Some((1, message.into()))));
}
