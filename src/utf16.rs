//! UTF-16 input, as Windows PowerShell's `>` writes it, turned into UTF-8 as it arrives.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

/// Decodes `source` if it starts with a UTF-16 byte-order mark, else passes it through.
pub fn decode_if_marked<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    source.by_ref().take(2).read_to_end(&mut head)?;
    let to_unit = match head[..] {
        [0xff, 0xfe] => u16::from_le_bytes,
        [0xfe, 0xff] => u16::from_be_bytes,
        [_, _] => return Ok(Box::new(Cursor::new(head).chain(source))),
        // The input has ended; a terminal would block on another read.
        _ => return Ok(Box::new(Cursor::new(head))),
    };
    Ok(Box::new(Decoder { source, to_unit, encoded: Vec::new(), decoded: VecDeque::new() }))
}

struct Decoder<R> {
    source: R,
    to_unit: fn([u8; 2]) -> u16,
    /// Between reads, a character that has only partly arrived.
    encoded: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            let mut piece = [0; 1 << 14];
            match self.source.read(&mut piece)? {
                0 if self.encoded.is_empty() => break,
                0 => {
                    self.encoded.clear();
                    self.decoded.extend("\u{fffd}".bytes());
                }
                length => self.decode(&piece[..length]),
            }
        }
        self.decoded.read(buffer)
    }
}

impl<R> Decoder<R> {
    fn decode(&mut self, piece: &[u8]) {
        self.encoded.extend(piece);
        let pairs = self.encoded.chunks_exact(2);
        let mut units: Vec<u16> = pairs.map(|pair| (self.to_unit)([pair[0], pair[1]])).collect();
        if let Some(0xd800..=0xdbff) = units.last() {
            units.pop(); // A high surrogate waits for its other half.
        }
        self.encoded.drain(..2 * units.len());
        self.decoded.extend(String::from_utf16_lossy(&units).as_bytes());
    }
}
