//! The reading rules and the warnings. Each input also arrives in pieces of every size.

mod strict;
mod vector;

use std::io::{self, Read};

use super::support::Random;
use super::{judge, judge_in_pieces};
use crate::options::Options;
use crate::solution::parse_stones;

/// `verdicts` are separated by spaces; `warnings` lack their common prefix.
#[track_caller]
fn check(input: impl AsRef<[u8]>, verdicts: &str, warnings: &[&str]) {
    let outcome = judge_in_pieces(Options::default(), input.as_ref());
    let warnings: Vec<_> = warnings.iter().map(|warning| format!("warning: {warning}\n")).collect();
    assert_eq!(outcome.stdout, verdicts.replace(' ', "\n") + "\n");
    assert_eq!(outcome.stderr, warnings.concat());
    assert_eq!(outcome.error, None);
}

fn unexpected(line: u64, column: usize, found: &str) -> String {
    format!("line {line}, column {column}: unexpected '{found}'; the rest of the line is ignored")
}

fn never_closed(line: u64, column: usize) -> String {
    let outcome = "the verdict is that of the stones read";
    format!("line {line}, column {column}: '[' is never closed; {outcome}")
}

fn skipped(line: u64, quoted: &str) -> String {
    format!("line {line}, column 1: no '[' in {quoted}; the line is skipped")
}

const NO_LIST: &str = "line 1, column 1: the input has no list; it is read as []";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn the_parser_hands_over_each_stone_and_says_where_it_stopped() {
    for (text, expected, stop) in [
        ("", "", 0),
        ("7", "7", 1),
        (" ,\t\n\x0b\x0c\r", "", 7),
        ("12,, +3-04]5", "12 +3 -04", 10),
        ("1 - 2", "1", 2),
        ("1--2", "1", 1),
        ("1,+", "1", 2),
        ("1\x082", "1", 1),
        ("1\x0e2", "1", 1),
    ] {
        let mut stones = Vec::new();
        let stopped = parse_stones(text.as_bytes(), |stone| stones.push(stone.to_vec()));
        assert_eq!((stones.join(&b' '), stopped), (expected.into(), stop), "{text:?}");
    }
}

#[test]
fn text_before_the_bracket_and_a_remark_after_it_pass_quietly() {
    check("case 7: weights = [4,8,7] (three crates)\n", "true", &[]);
    check("\0][5,4]", "true", &[]);
}

#[test]
fn any_run_of_commas_and_white_space_separates() {
    check(
        "[5 4]\n[,, 5\t,\x0b\x0c4 ,]\n[5+4]\n[54]\n[]\n[,]",
        "true true true false false false",
        &[],
    );
}

#[test]
fn values_are_exact_at_any_size_and_sign() {
    check("[-1,1]\n[-1,2]\n[-0,-3,+1,-1]\n[0011,1]\n", "true false true true", &[]);
    check("[4294967296,2]\n[18446744073709551617,2]\n", "true false", &[]);
    check(format!("[{0},-{0}]\n[{0},2]", "1".repeat(200)), "true false", &[]);
}

#[test]
fn every_line_end_counts_as_one_line() {
    for end in ["\n", "\r\n", "\r"] {
        let input = ["[5,4]", "", " \t\x0b", "[5;4]", "[5,4]"].join(end);
        check(&input, "true false true", &[&unexpected(4, 3, ";")]);
        check(input + end, "true false true", &[&unexpected(4, 3, ";")]);
    }
    check("[5]\n\r[5,4]\r\r\n[x", "false true false", &[&unexpected(5, 2, "x")]);
}

#[test]
fn a_list_ends_at_any_other_character() {
    for found in [";", ".", "e", "\"", "[", "-", "+", "/", ":", "\\"] {
        check(format!("[5, 4{found} 3]\n"), "true", &[&unexpected(1, 6, found)]);
    }
}

#[test]
fn stones_or_a_list_after_the_closing_bracket_get_a_warning() {
    let rest = "after the closing ']'; the rest of the line is ignored";
    check("[5], 4]\n", "false", &[&format!("line 1, column 6: '4' {rest}")]);
    check("[5,4][]\n", "true", &[&format!("line 1, column 6: '[' {rest}")]);
}

#[test]
fn an_open_list_goes_on_in_the_following_lines() {
    check("[\n 5,\n\n 4\n]\n[1\n1\n1]\n", "true false", &[]);
    check("[5,\n4;3\n]\n", "true", &[&unexpected(2, 2, ";"), &skipped(3, "']'")]);
    check("[5,\n4 [4]\n", "false false", &[&never_closed(1, 1)]);
    check("[5\n[5,4]\n[4]\n", "false true false", &[&never_closed(1, 1)]);
    check("\nx = [5,\n4", "true", &[&never_closed(2, 5)]);
}

#[test]
fn a_line_that_closes_the_open_list_keeps_its_stones_whatever_follows() {
    let after = |column, found| {
        let rest = "after the closing ']'; the rest of the line is ignored";
        format!("line 2, column {column}: '{found}' {rest}")
    };
    check("[1,\n2] # stones[i]\n", "true", &[&after(12, '[')]);
    check("[1,\n2] 5 [3]\n", "true", &[&after(4, '5')]);
    check("[1,\n2], [3]\n", "true false", &[]);
    check("[1,\n2][5,\n4]\u{ff0c}[3", "true true false", &[&never_closed(3, 4)]);
    check("[1,\n2] [3] [4]\n", "true false", &[&after(8, '[')]);
    check("[1,\n2; ] [5,4]\n", "false true", &[&never_closed(1, 1)]);
}

#[test]
fn a_line_without_a_list_is_skipped_with_a_warning() {
    check("[5,4]\n5,4\n", "true", &[&skipped(2, "'5,4'")]);
    check("x".repeat(41) + "\n[]", "false", &[&skipped(1, &format!("'{}'...", "x".repeat(40)))]);
}

#[test]
fn an_input_without_a_list_is_false() {
    for input in ["", "\n", " \n\n", "\u{feff}"] {
        check(input, "false", &[NO_LIST]);
    }
    check(b"\xff\xfe", "false", &[NO_LIST]);
    check(b"\xff", "false", &[&skipped(1, r"'\xff'"), NO_LIST]);
}

#[test]
fn pasted_characters_are_read_as_they_look() {
    check("[5\u{a0}4]\n[5\u{3000}4]\n[5\u{ff0c}4]\n", "true true true", &[]);
    check("[5\u{200b}4]\n\u{200b}\u{a0}\n[-\u{200b}1,1]\n", "false true", &[]);
    check("\u{feff}[5]\n\u{feff}\n\u{feff}[5,4]\n", "false true", &[]);
}

#[test]
fn columns_count_the_characters_as_typed() {
    check("\u{feff}石🪨[\u{200b}5\u{ff0c}\u{200b}é]", "false", &[&unexpected(1, 8, r"\u{e9}")]);
    check(b"\xa0\xe9[5\xe2\x80", "false", &[&unexpected(1, 5, r"\xe2")]);
}

#[test]
fn warnings_are_printable_ascii() {
    check("[\x1b[2J", "false", &[&unexpected(1, 2, r"\x1b")]);
    check("\0\t\x7f\u{9b}\u{202e}\n[]", "false", &[&skipped(1, r"'\x00\t\x7f\u{9b}\u{202e}'")]);
}

#[test]
fn utf16_is_read_as_the_same_text() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        // U+0A5B and U+0D0A hold the bytes of '[', LF and CR.
        let input = utf16("\u{a5b}\u{d0a}[5\u{ff0c}4]\r\n🪨[5🪨]\r\n", order);
        check(input, "true false", &[&unexpected(2, 4, r"\u{1faa8}")]);
        for broken_end in [&[b'4'][..], &order(0xd800), &order(0xdc00)] {
            let input = [&utf16("[5,", order), broken_end].concat();
            check(input, "false", &[&unexpected(1, 4, r"\u{fffd}")]);
        }
    }
}

#[test]
fn warnings_after_the_twentieth_are_only_counted() {
    let shown: Vec<_> = (1..=20).map(|line| skipped(line, "'x'")).collect();
    let mut shown: Vec<_> = shown.iter().map(String::as_str).collect();
    check("x\n".repeat(20) + "[]", "false", &shown);
    shown.push("3 more not shown");
    check("x\n".repeat(23) + "[]", "false", &shown);
}

#[test]
fn a_line_may_be_256_mib_and_no_more() {
    let line = |length: u64| (&b"[5,4]\n[5,4]"[..]).chain(io::repeat(b' ').take(length - 5));
    let at_limit = judge(Options::default(), line(256 << 20).chain(&b"\r\n[5]"[..]));
    assert_eq!((at_limit.stdout.as_str(), at_limit.error), ("true\ntrue\nfalse\n", None));
    let past_limit = judge(Options::default(), line((256 << 20) + 1).chain(&b"\n"[..]));
    assert_eq!(past_limit.stdout, "true\n");
    assert_eq!(past_limit.error, Some((1, "line 2: a line may be at most 256 MiB long".into())));

    // The limit also holds for a line that streams by.
    for (length, refused) in [(256 << 20, false), ((256 << 20) + 1, true)] {
        let plain = (&b"[5,4"[..]).chain(io::repeat(b' ').take(length - 5)).chain(&b"]\n"[..]);
        let outcome = judge(Options::default(), plain);
        assert_eq!((outcome.stdout.is_empty(), outcome.error.is_some()), (refused, refused));
    }
}

#[test]
fn random_bytes_get_only_verdicts_and_printable_warnings() {
    let alphabet = b"[[[]]]\n\n\r,,  -+1122330x\0\x1b\xff\xfe\xc2\xa0\xe2\x80\x8b\xd8";
    let mut random = Random(3);
    for _ in 0..300 {
        let mut input = random.pick(&[&b""[..], b"[", b"\xff\xfe", b"\xfe\xff"]).to_vec();
        input.extend((0..random.within(0..=30)).map(|_| random.pick(alphabet)));
        let (outcome, shown) = (judge_in_pieces(Options::default(), &input), input.escape_ascii());
        assert!(outcome.error.is_none() && !outcome.stdout.is_empty(), "{shown}");
        assert!(outcome.stdout.lines().all(|line| line.parse::<bool>().is_ok()), "{shown}");
        assert!(outcome.stderr.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')), "{shown}");
    }
}
