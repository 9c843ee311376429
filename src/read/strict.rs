//! `--strict`: is a line blank, or one JSON array within the problem's limits?

use super::characters::{characters, quote};
use super::list::value;
use crate::error::{Error, Place};

pub const MAX_STONES: usize = 100_000;
pub const MAX_VALUE: i64 = 10_000;
const LINE_END: &str = "the end of the line";

/// The text from the fault onward, and its cause.
type Fault<'a> = (&'a [u8], String);

/// `text` is the line as stored, without its LF or CRLF.
pub fn check(line: u64, text: &[u8]) -> Result<(), Error> {
    check_line(text).map_err(|(rest, cause)| {
        // All before the fault is ASCII, so bytes are columns.
        Error::Invalid { place: Place { line, column: text.len() - rest.len() + 1 }, cause }
    })
}

fn check_line(text: &[u8]) -> Result<(), Fault<'_>> {
    match skip_blanks(text) {
        [] => Ok(()),
        [b'[', list @ ..] => match skip_blanks(after_list(skip_blanks(list))?) {
            [] => Ok(()),
            rest => Err(expected(LINE_END, rest)),
        },
        rest => Err(expected("'['", rest)),
    }
}

fn after_list(mut rest: &[u8]) -> Result<&[u8], Fault<'_>> {
    if rest.starts_with(b"]") {
        return Err((rest, format!("the list is empty; it needs 1 to {MAX_STONES} stones")));
    }
    for _ in 0..MAX_STONES {
        match skip_blanks(after_stone(rest)?) {
            [b',', more @ ..] => rest = skip_blanks(more),
            [b']', after @ ..] => return Ok(after),
            other => return Err(expected("',' or ']'", other)),
        }
    }
    after_stone(rest)?; // A trailing comma is another fault than a stone too many.
    Err((rest, format!("the list has more than {MAX_STONES} stones")))
}

fn after_stone(text: &[u8]) -> Result<&[u8], Fault<'_>> {
    // The whole of `-1`, `1.0` or `1e2`, so that the message can show it.
    let in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
    let (word, after) = text.split_at(text.iter().take_while(in_word).count());
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    let cause = match (digits, value(word)) {
        ([], _) => return Err(expected("a stone", text)),
        _ if !digits.iter().all(u8::is_ascii_digit) => "is not a plain integer".into(),
        ([b'0', _, ..], _) => "has a leading zero".into(),
        (_, Some(1..=MAX_VALUE)) => return Ok(after),
        _ => format!("is outside 1 to {MAX_VALUE}"),
    };
    Err((text, format!("{} {cause}", quote(word))))
}

fn skip_blanks(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] = text {
        text = rest;
    }
    text
}

fn expected<'a>(wanted: &str, rest: &'a [u8]) -> Fault<'a> {
    let found = match rest {
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            "a byte-order mark; save the file as ASCII".into()
        }
        [b'\r', ..] => "a CR without an LF".into(),
        _ => characters(rest).next().map_or(LINE_END.into(), quote),
    };
    (rest, format!("expected {wanted}, found {found}"))
}
