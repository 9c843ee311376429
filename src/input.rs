//! Splits the input into lines, in a buffer that follows the longest one.

use std::io::{ErrorKind, Read};

use crate::error::Error;
use crate::utf16;

pub const MAX_LINE_MIB: usize = 256;
const MAX_LINE: usize = MAX_LINE_MIB << 20;
const READ_SIZE: usize = 1 << 16;
/// Holds the longest legal line. Pages cost nothing until they are touched.
const FIRST_BUFFER: usize = 1 << 20;
/// Line ends are sought a block at a time, which the compiler vectorises.
const BLOCK: usize = 128;

/// `buffer[start..whole]` is whole lines; `buffer[whole..filled]` is the start of one more.
pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    whole: usize,
    filled: usize,
    line_ends: [u8; 2],
    taken: u64,
    ended: bool,
}

impl<'a> Lines<'a> {
    /// Lines as people save them: UTF-8 or UTF-16, ended by LF, CRLF or CR.
    pub fn as_saved(source: impl Read + 'a) -> Result<Self, Error> {
        Ok(Self::new(utf16::decode_if_marked(source).map_err(Error::Read)?, *b"\n\r"))
    }

    /// Lines exactly as stored, each up to its LF.
    pub fn exact(source: impl Read + 'a) -> Self {
        Self::new(Box::new(source), *b"\n\n")
    }

    fn new(source: Box<dyn Read + 'a>, line_ends: [u8; 2]) -> Self {
        let buffer = vec![0; FIRST_BUFFER];
        Self { source, buffer, start: 0, whole: 0, filled: 0, line_ends, taken: 0, ended: false }
    }

    /// The whole lines that have arrived and are not yet taken, with their ends.
    pub fn waiting(&self) -> &[u8] {
        &self.buffer[self.start..self.whole]
    }

    /// Drops the next waiting line, given its length with its end.
    pub fn skip(&mut self, length: usize) {
        self.start += length;
        self.taken += 1;
    }

    /// The number and text of the next waiting line. Never blocks.
    pub fn take(&mut self) -> Option<(u64, &[u8])> {
        let start = self.start;
        let length = self.first_line_end(self.waiting())?;
        self.skip(length + if self.waiting()[length..].starts_with(b"\r\n") { 2 } else { 1 });
        Some((self.taken, &self.buffer[start..start + length]))
    }

    /// Reads once, when no line is waiting. Returns false when the input is used up.
    pub fn refill(&mut self) -> Result<bool, Error> {
        if self.ended {
            return Ok(false);
        }
        let ended_at_cr = self.start == self.filled && self.buffer[..self.start].ends_with(b"\r");
        self.make_room()?;
        let kept = self.filled;
        self.filled += self.read_piece()?;
        self.ended = self.filled == kept;
        if self.ended && kept > 0 {
            // Ends the last line. A bare LF would make a stray CR before it look like CRLF.
            self.buffer[kept..kept + 2].copy_from_slice(b"\r\n");
            self.filled += 2;
        }
        let piece = &self.buffer[kept..self.filled];
        self.start = usize::from(ended_at_cr && piece.starts_with(b"\n"));
        self.whole = self.last_line_end(piece).map_or(0, |end| kept + end + 1);
        Ok(true)
    }

    /// Moves the unfinished line to the front, with space for a read behind it.
    fn make_room(&mut self) -> Result<(), Error> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.filled, 0);
            self.filled -= self.start;
        }
        let (line, needed) = (self.taken + 1, self.filled + READ_SIZE);
        if self.filled > MAX_LINE {
            let limit = format!("a line may be at most {MAX_LINE_MIB} MiB long");
            return Err(Error::PastLimit { line, limit });
        }
        if needed > self.buffer.len() {
            // Doubling could leave half of a huge buffer unused.
            let growth = (self.buffer.len() / 8).max(READ_SIZE);
            self.buffer.try_reserve_exact(growth).map_err(Error::out_of_memory(line))?;
            self.buffer.resize(self.buffer.len() + growth, 0);
        }
        Ok(())
    }

    /// Stops one byte past the limit, so that an overlong line cannot end unnoticed.
    fn read_piece(&mut self) -> Result<usize, Error> {
        let end = (self.filled + READ_SIZE).min(MAX_LINE + 1);
        loop {
            match self.source.read(&mut self.buffer[self.filled..end]) {
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                result => return result.map_err(Error::Read),
            }
        }
    }

    fn first_line_end(&self, text: &[u8]) -> Option<usize> {
        let clear = BLOCK * text.chunks_exact(BLOCK).take_while(|block| is_clear(block)).count();
        Some(clear + text[clear..].iter().position(|byte| self.line_ends.contains(byte))?)
    }

    fn last_line_end(&self, text: &[u8]) -> Option<usize> {
        let clear = BLOCK * text.rchunks_exact(BLOCK).take_while(|block| is_clear(block)).count();
        text[..text.len() - clear].iter().rposition(|byte| self.line_ends.contains(byte))
    }
}

/// Whether every byte is above both LF and CR.
fn is_clear(block: &[u8]) -> bool {
    block.iter().fold(u8::MAX, |least, &byte| least.min(byte)) > b'\r'
}
