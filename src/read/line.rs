//! One line of input: the bytes that the parser sees, and the way back to what was typed.

use super::characters::{characters, quote};
use crate::error::{Error, Place, Result};

#[derive(Default)]
pub struct Line {
    pub number: u64,
    /// How many bytes, all ASCII, went by before `typed`.
    pub skipped: usize,
    pub typed: Vec<u8>,
    /// Unless it is ASCII, `typed` with every character put through `fold`.
    folded: Option<Vec<u8>>,
}

impl Line {
    pub fn extend(&mut self, bytes: &[u8]) -> Result<()> {
        if self.typed.len() + bytes.len() > self.typed.capacity() {
            // Doubling could leave half of a huge line's memory unused.
            let growth = bytes.len().max(self.typed.len() / 8);
            self.typed.try_reserve_exact(growth).map_err(Error::out_of_memory(self.number))?;
        }
        self.typed.extend_from_slice(bytes);
        Ok(())
    }

    /// Makes `text` ready, once the line is whole.
    pub fn fold(&mut self) -> Result<()> {
        self.folded = None;
        // Joined files carry a byte-order mark on later lines too.
        if self.skipped == 0 && self.typed.starts_with("\u{feff}".as_bytes()) {
            self.typed.drain(..3);
        }
        if !self.typed.is_ascii() {
            let folded = self.folded.insert(Vec::new());
            folded
                .try_reserve_exact(self.typed.len())
                .map_err(Error::out_of_memory(self.number))?;
            folded.extend(characters(&self.typed).filter_map(fold));
        }
        Ok(())
    }

    pub fn text(&self) -> &[u8] {
        self.folded.as_ref().unwrap_or(&self.typed)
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
