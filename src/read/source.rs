//! The input, a line at a time. The start of a line can go by without being held.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::{line::Line, utf16};
use crate::error::{Error, Result};

pub const MAX_LINE_MIB: usize = 256;

/// Called before a wait for input, whose sender may be waiting for a verdict,
/// and before a warning, to keep the two streams in order.
pub type Flush<'a> = &'a dyn Fn() -> Result<()>;

pub struct Source<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    flush: Flush<'a>,
    /// Takes the input as it is stored: no UTF-16, no folding, and no line ended by CR alone.
    exact: bool,
    after_cr: bool,
    line: Line,
}

impl<'a> Source<'a> {
    pub fn new(input: impl Read + 'a, exact: bool, flush: Flush<'a>) -> Result<Self> {
        let input = BufReader::with_capacity(1 << 16, Box::new(input) as _);
        let mut source = Self { input, flush, exact, after_cr: false, line: Line::default() };
        if !exact && matches!(source.peek()?, [0xfe | 0xff, ..]) {
            source.input =
                BufReader::new(utf16::decode_if_marked(source.input).map_err(Error::Read)?);
        }
        Ok(source)
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Moves on to the next line, if there is one.
    #[inline]
    pub fn start_line(&mut self) -> Result<bool> {
        if self.after_cr && self.peek()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        self.line.advance();
        Ok(!self.peek()?.is_empty())
    }

    /// What has arrived and is not yet taken. Empty only at the end of the input.
    pub fn peek(&mut self) -> Result<&[u8]> {
        if self.input.buffer().is_empty() {
            self.wait()?;
        }
        Ok(self.input.buffer())
    }

    #[cold]
    fn wait(&mut self) -> Result<()> {
        (self.flush)()?;
        match self.input.fill_buf() {
            // A terminal would wait again after its end.
            Ok([]) => *self.input.get_mut() = Box::new(io::empty()),
            Ok(_) => {}
            Err(cause) if cause.kind() == ErrorKind::Interrupted => self.wait()?,
            Err(cause) => return Err(Error::Read(cause)),
        }
        Ok(())
    }

    /// Lets ASCII at the start of the line go by.
    pub fn skip(&mut self, length: usize) -> Result<()> {
        self.input.consume(length);
        self.line.skip(length);
        self.check_length(0)
    }

    /// Lets go of the start of the line, which must be ASCII.
    pub fn release_held(&mut self) {
        self.line.release();
    }

    /// Adds to the line all before the first byte that `stops`, and returns that byte.
    pub fn hold_until(&mut self, stops: impl Fn(&u8) -> bool) -> Result<Option<u8>> {
        loop {
            let arrived = self.peek()?;
            let length = length_before(arrived, &stops);
            let stop = arrived.get(length).copied();
            self.check_length(length)?;
            self.line.extend(&self.input.buffer()[..length])?;
            self.input.consume(length);
            if stop.is_some() || length == 0 {
                return Ok(stop);
            }
        }
    }

    /// Holds all that is left of the line, without its end.
    pub fn finish_line(&mut self) -> Result<()> {
        let other_end = if self.exact { b'\n' } else { b'\r' };
        let end = self.hold_until(|&byte| (byte == b'\n') | (byte == other_end))?;
        if let Some(end) = end {
            self.line.drop_final_cr();
            self.skip_line_end(end);
        }
        if !self.exact {
            self.line.fold()?;
        }
        Ok(())
    }

    pub fn skip_line_end(&mut self, end: u8) {
        self.after_cr = end == b'\r';
        self.input.consume(1);
    }

    fn check_length(&self, added: usize) -> Result<()> {
        if self.line.length() + added > MAX_LINE_MIB << 20 {
            let limit = format!("a line may be at most {MAX_LINE_MIB} MiB long");
            return Err(Error::PastLimit { line: self.line.number(), limit });
        }
        Ok(())
    }
}

pub fn length_before(text: &[u8], stops: impl Fn(&u8) -> bool) -> usize {
    // A test of a whole block has no early exit, so the compiler vectorises it.
    let is_clear = |block: &&[u8]| block.iter().fold(true, |clear, byte| clear & !stops(byte));
    let clear = 32 * text.chunks_exact(32).take_while(is_clear).count();
    clear + text[clear..].iter().take_while(|byte| !stops(byte)).count()
}
