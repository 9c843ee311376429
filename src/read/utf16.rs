//! UTF-16 input, as Windows PowerShell's `>` writes it, turned into UTF-8 as it arrives.

use std::io::{self, Cursor, Read};
use std::{collections::VecDeque, mem};

/// Decodes `source` if it starts with a UTF-16 byte-order mark, else passes it through.
pub fn decode_if_marked<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    source.by_ref().take(2).read_to_end(&mut head)?;
    let to_unit = match head[..] {
        [0xff, 0xfe] => u16::from_le_bytes,
        [0xfe, 0xff] => u16::from_be_bytes,
        _ => return Ok(Box::new(Cursor::new(head).chain(source))),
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
            let length = self.source.read(buffer)?;
            if length == 0 {
                let is_cut_short = !mem::take(&mut self.encoded).is_empty();
                return if is_cut_short { "\u{fffd}".as_bytes().read(buffer) } else { Ok(0) };
            }
            self.encoded.extend(&buffer[..length]);
            let units = self.encoded.chunks_exact(2).map(|pair| (self.to_unit)([pair[0], pair[1]]));
            let mut characters: Vec<_> = char::decode_utf16(units).collect();
            if let Some(Err(_)) = characters.last() {
                characters.pop(); // Its other half may be yet to come.
            }
            let text: String = characters.into_iter().map(|c| c.unwrap_or('\u{fffd}')).collect();
            self.encoded.drain(..2 * text.encode_utf16().count());
            self.decoded.extend(text.as_bytes());
        }
        self.decoded.read(buffer)
    }
}
