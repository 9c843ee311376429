//! One line of input: the bytes that the parser sees, and the way back to what was typed.
//! `Source` owns the line and builds it. All others get it only to read.

use super::characters::{characters, quote};
use crate::error::{Error, Place, Result};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Default)]
pub struct Line {
    number: u64,
    /// How many bytes, all ASCII, went by before `typed`.
    skipped: usize,
    typed: Vec<u8>,
    /// Whether `folded` stands for `typed`. Clearing an `Option` would cost every short line more.
    is_folded: bool,
    /// `typed` with every character put through `fold`.
    folded: Vec<u8>,
}

impl Line {
    /// Becomes the next line, still empty.
    pub fn advance(&mut self) {
        self.number += 1;
        self.skipped = 0;
        self.typed.clear();
        self.is_folded = false;
    }

    /// Counts bytes that went by while none were held.
    pub fn skip(&mut self, length: usize) {
        self.skipped += length;
    }

    /// Counts the bytes that are held as gone by.
    pub fn release(&mut self) {
        self.skipped += self.typed.len();
        self.typed.clear();
    }

    pub fn extend(&mut self, bytes: &[u8]) -> Result<()> {
        if self.typed.len() + bytes.len() > self.typed.capacity() {
            // Doubling could leave half of a huge line's memory unused.
            let growth = bytes.len().max(self.typed.len() / 8);
            self.typed.try_reserve_exact(growth).map_err(Error::out_of_memory(self.number))?;
        }
        self.typed.extend_from_slice(bytes);
        Ok(())
    }

    pub fn drop_final_cr(&mut self) {
        if self.typed.ends_with(b"\r") {
            self.typed.pop();
        }
    }

    /// Has `text` give pasted characters as they look. The line must be whole.
    pub fn fold(&mut self) -> Result<()> {
        // Joined files carry a byte-order mark on later lines too.
        if self.skipped == 0 && self.typed.starts_with(BYTE_ORDER_MARK) {
            self.typed.drain(..BYTE_ORDER_MARK.len());
        }
        self.folded = Vec::new(); // That of an earlier line may be huge.
        if !self.typed.is_ascii() {
            self.is_folded = true;
            self.folded
                .try_reserve_exact(self.typed.len())
                .map_err(Error::out_of_memory(self.number))?;
            self.folded.extend(characters(&self.typed).filter_map(fold));
        }
        Ok(())
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    /// In bytes, with those that went by.
    pub fn length(&self) -> usize {
        self.skipped + self.typed.len()
    }

    /// What is held of the line, for the parser.
    pub fn text(&self) -> &[u8] {
        if self.is_folded {
            &self.folded
        } else {
            &self.typed
        }
    }

    /// What is held of the line, as typed, in quotes.
    pub fn quoted(&self) -> String {
        quote(&self.typed)
    }

    pub fn bracket(&self) -> Option<usize> {
        self.text().iter().position(|&byte| byte == b'[')
    }

    /// Where `text()[index]` was typed.
    pub fn place(&self, index: usize) -> Place {
        Place { line: self.number, column: self.skipped + self.origin(index).0 }
    }

    /// What was typed for `text()[index]`, in quotes.
    pub fn found(&self, index: usize) -> String {
        quote(self.origin(index).1)
    }

    fn origin(&self, index: usize) -> (usize, &[u8]) {
        let mut kept = (1..).zip(characters(&self.typed)).filter(|(_, c)| fold(c).is_some());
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
