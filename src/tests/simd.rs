//! The vector path against the scalar parser, which is the definition.

use super::judge;
use super::support::{list_line, Random};
use crate::options::Options;
use crate::simd::plain_line;
use crate::solution::{parse_stones, remainder, Tally};

fn has_vector_path() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// The scalar parser's tally and the line's length, if the first line is plain.
fn scalar_if_plain(text: &[u8]) -> Option<(Tally, usize)> {
    let line = text.split_inclusive(|&byte| byte == b'\n').next()?;
    let body = line.strip_suffix(b"]\n").or(line.strip_suffix(b"]\r\n"))?.strip_prefix(b"[")?;
    let mut numbers = body.split(|byte| b", ".contains(byte));
    let is_plain = numbers.all(|digits| digits.len() <= 7 && digits.iter().all(u8::is_ascii_digit));
    let mut tally = [0; 3];
    parse_stones(body, |stone| tally[remainder(stone)] += 1);
    is_plain.then_some((tally, line.len()))
}

/// The vector path must take the plain lines, with the same counts, and no others.
fn check(text: &[u8]) -> bool {
    let expected = scalar_if_plain(text);
    assert_eq!(plain_line(text), expected.filter(|_| has_vector_path()), "{}", text.escape_ascii());
    expected.is_some()
}

/// A plain line with `length` bytes between its brackets.
fn random_line(random: &mut Random, length: usize) -> Vec<u8> {
    let mut line = vec![b'['];
    while line.len() <= length {
        line.extend((0..random.within(0..=7)).map(|_| random.pick(b"0123456789")));
        line.push(random.pick(b",, "));
    }
    line.truncate(1 + length);
    line.extend(random.pick(&[&b"]\n"[..], b"]\r\n"]));
    line
}

#[test]
fn takes_plain_lines_of_every_length_and_alignment() {
    let mut random = Random(4);
    for length in (0..=300).chain([100_000]) {
        for offset in 0..64 {
            let after = random.pick(&[&b""[..], b"7", b"[123456789,123456789,123456789,-1]\n"]);
            let buffer = [&vec![b'1'; offset], &random_line(&mut random, length), after].concat();
            assert!(check(&buffer[offset..]));
        }
    }
}

#[test]
fn declines_a_line_cut_anywhere() {
    let line = random_line(&mut Random(5), 200);
    for length in 0..line.len() {
        assert!(!check(&line[..length]));
    }
}

#[test]
fn agrees_with_any_byte_at_any_offset() {
    let mut random = Random(6);
    for length in [0, 1, 30, 31, 32, 33, 64, 100, 130] {
        let line = random_line(&mut random, length);
        for at in 0..line.len() {
            for byte in 0..=u8::MAX {
                check(&[&line[..at], &[byte], &line[at + 1..]].concat());
                check(&[&line[..at], &[byte], &line[at..]].concat());
            }
        }
    }
}

#[test]
fn takes_7_digits_and_declines_more_at_every_offset() {
    for offset in 0..100 {
        for length in 1..=70 {
            for (digit, end) in [("8", "]"), ("7", ",1]"), ("0", " ]")] {
                let line = format!("[{}{}{end}\n", " ".repeat(offset), digit.repeat(length));
                assert_eq!(check(line.as_bytes()), length <= 7);
            }
        }
    }
}

#[test]
fn counts_every_pattern_of_seven_remainders() {
    for pattern in 0..3_u32.pow(7) {
        let number: String = (0..7).map(|at| (pattern / 3_u32.pow(at) % 3).to_string()).collect();
        assert!(check(format!("[{}]\n", (number + ", ").repeat(32)).as_bytes()));
    }
}

#[test]
fn the_judge_answers_alike_on_either_path_across_its_buffers() {
    let mut random = Random(7);
    let mut input = String::new();
    for _ in 0..400 {
        // With one class empty, every multiple of 3 changes the verdict.
        let most = random.pick(&[3, 20, 30_000]);
        let mut stones = random.stones(0..=most);
        stones.retain(|stone| stone % 3 != 1);
        let end =
            random.pick(&["]\n", "]\n", "]\n", "]\n", "]\r\n", "]\r", "\n", ",-1]\n", "]5\n"]);
        input += &list_line(&stones).replace("]\n", end);
    }
    // A tab is no part of a plain line, and takes the same column as a space.
    let [vector, scalar] = ["[ ", "[\t"].map(|start| input.replace('[', start));
    let [vector, scalar] = [vector, scalar].map(|text| judge(Options::default(), text.as_bytes()));
    assert_eq!(vector.stdout.lines().count(), 400);
    assert_eq!(vector, scalar);
}
