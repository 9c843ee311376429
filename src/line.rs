//! One line of input: the bytes that the parser sees, and the way back to what was typed.

use std::{borrow::Cow, fmt};

use crate::error::Error;
use crate::text::{characters, quote};

/// Lines and columns count from 1, in characters.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub line: u64,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

pub struct Line<'a> {
    pub number: u64,
    pub typed: &'a [u8],
    /// `typed`, with every character put through `fold`.
    pub folded: Cow<'a, [u8]>,
}

impl<'a> Line<'a> {
    pub fn new(number: u64, text: &'a [u8]) -> Result<Self, Error> {
        // Joined files carry a byte-order mark on later lines too.
        let typed = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let mut folded = Cow::Borrowed(typed);
        if !typed.is_ascii() {
            let mut copy = Vec::new();
            copy.try_reserve_exact(typed.len()).map_err(Error::out_of_memory(number))?;
            copy.extend(characters(typed).filter_map(fold));
            folded = Cow::Owned(copy);
        }
        Ok(Self { number, typed, folded })
    }

    /// Where `folded[index]` was typed.
    pub fn place(&self, index: usize) -> Place {
        Place { line: self.number, column: self.origin(index).0 }
    }

    /// What was typed for `folded[index]`, in quotes.
    pub fn found(&self, index: usize) -> String {
        quote(self.origin(index).1)
    }

    fn origin(&self, index: usize) -> (usize, &[u8]) {
        let mut kept = (1..).zip(characters(self.typed)).filter(|(_, c)| fold(c).is_some());
        kept.nth(index).unwrap_or_default()
    }
}

/// The one byte that stands for a character, if any does.
fn fold(character: &[u8]) -> Option<u8> {
    match character {
        b"\xc2\xa0" | b"\xe3\x80\x80" => Some(b' '), // no-break and ideographic space
        b"\xef\xbc\x8c" => Some(b','),               // full-width comma
        b"\xe2\x80\x8b" => None,                     // zero-width space
        _ => character.first().copied(),
    }
}
