//! The vector path against the parser, which is the definition.

use crate::options::Options;
use crate::read::vector::{scan_if_supported, Scan};
use crate::solution::{parse_stones, remainder};
use crate::tests::support::{has_avx2, list_line, Random};
use crate::tests::{judge, judge_in_pieces};

const BLOCK: usize = 64;

fn scan() -> Option<Scan> {
    has_avx2().then(|| scan_if_supported().expect("the processor has AVX2"))
}

/// Returns how much of `text` the scan took, which must be whole stones, rightly added up.
fn check(scan: Scan, text: &[u8]) -> usize {
    let (mut tally, mut expected) = ([5, 6, 7], [5, 6, 7]);
    let length = scan(text, &mut tally);
    let (taken, rest) = text.split_at(length);
    let is_plain = taken.iter().all(|byte| b"0123456789, ".contains(byte));
    let is_whole = rest.starts_with(b"]") || !taken.last().is_some_and(u8::is_ascii_digit);
    parse_stones(taken, |stone| expected[remainder(stone)] += 1);
    assert!(is_plain && is_whole && tally == expected, "{length} of {}", text.escape_ascii());
    length
}

/// Commas, spaces and stones of up to 7 digits.
fn plain_text(random: &mut Random, length: usize) -> Vec<u8> {
    let mut text = Vec::new();
    while text.len() < length {
        text.extend((0..random.within(0..=7)).map(|_| random.pick(b"0123456789")));
        text.push(random.pick(b",, "));
    }
    text.truncate(length);
    text
}

/// Adds a `]`, and enough behind it to fill any block.
fn closed(text: &[u8]) -> Vec<u8> {
    [text, b"]", &[b'7'; BLOCK]].concat()
}

#[test]
fn takes_a_plain_list_of_every_length_and_alignment() {
    let (Some(scan), mut random) = (scan(), Random(4)) else { return };
    for length in (0..=300).chain([100_000]) {
        for offset in 0..BLOCK {
            let buffer = [vec![b'1'; offset], closed(&plain_text(&mut random, length))].concat();
            assert_eq!(check(scan, &buffer[offset..]), length);
        }
    }
}

#[test]
fn leaves_little_of_a_text_that_is_cut_anywhere() {
    let Some(scan) = scan() else { return };
    let text = plain_text(&mut Random(5), 600);
    for length in 0..text.len() {
        assert!(check(scan, &text[..length]) + 7 >= length / BLOCK * BLOCK);
    }
}

#[test]
fn is_right_with_any_byte_at_any_offset() {
    let (Some(scan), mut random) = (scan(), Random(6)) else { return };
    for length in [1, 31, 32, 33, 63, 64, 65, 130, 200] {
        let mut text = closed(&plain_text(&mut random, length));
        for at in 0..=length {
            let before = text[at];
            for byte in 0..=u8::MAX {
                text[at] = byte;
                assert!(check(scan, &text) + 7 >= at / BLOCK * BLOCK);
            }
            text[at] = before;
        }
    }
}

#[test]
fn takes_7_digits_and_leaves_more_at_every_offset() {
    let Some(scan) = scan() else { return };
    for offset in 0..140 {
        for length in 1..=70 {
            for (digit, end) in [("8", ""), ("7", ",1"), ("0", " ")] {
                let text = " ".repeat(offset) + &digit.repeat(length) + end;
                assert_eq!(check(scan, &closed(text.as_bytes())) == text.len(), length <= 7);
            }
        }
    }
}

#[test]
fn counts_every_pattern_of_seven_remainders() {
    let Some(scan) = scan() else { return };
    for pattern in 0..3_u32.pow(7) {
        let number: String = (0..7).map(|at| (pattern / 3_u32.pow(at) % 3).to_string()).collect();
        assert_eq!(check(scan, &closed((number + ", ").repeat(BLOCK).as_bytes())), 9 * BLOCK);
    }
}

/// The vector path takes only lines that start with `[`. After a tab the parser reads it all,
/// and dropping the list's first space leaves the columns as they were.
fn for_the_parser(input: &str) -> String {
    input.replace("[ ", "\t[")
}

#[test]
fn hands_over_alike_wherever_a_read_ends() {
    let (true, mut random) = (has_avx2(), Random(7)) else { return };
    for end in
        ["]\n", "]\r\n[ 1]", "]5", "-1]", "\u{200b}1]", "\u{feff}]", "é", "1234567891]", "\n2]"]
    {
        for length in [0, 70, 140] {
            let input = format!("[ 1,{}{end}", plain_text(&mut random, length).escape_ascii());
            let expected = judge(Options::default(), for_the_parser(&input).as_bytes());
            assert_eq!(judge_in_pieces(Options::default(), input.as_bytes()), expected, "{input}");
        }
    }
}

#[test]
fn answers_alike_across_its_buffers() {
    let (true, mut random) = (has_avx2(), Random(7)) else { return };
    let mut input = String::new();
    for _ in 0..400 {
        // With one class empty, every multiple of 3 changes the verdict.
        let most = random.pick(&[3, 20, 30_000]);
        let mut stones = random.stones(0..=most);
        stones.retain(|stone| stone % 3 != 1);
        let end =
            random.pick(&["]\n", "]\n", "]\n", "]\r\n", "]\r", "\n]\n", ",-1]\n", "]5\n", ";\n"]);
        input += &list_line(&stones).replace('[', "[ ").replace("]\n", end);
    }
    let vector = judge(Options::default(), input.as_bytes());
    assert_eq!(vector.stdout.lines().count(), 400);
    assert_eq!(vector, judge(Options::default(), for_the_parser(&input).as_bytes()));
}
