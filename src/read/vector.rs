//! The vector path: tallies the plain start of a line as it streams by.
//! Plain is a `[`, then commas, spaces and numbers without a sign.

use super::source::{length_before, Source};
use crate::error::Result;
use crate::solution::{parse_stones, remainder, Tally};

/// Tallies whole stones from the start of a text, and returns how many bytes it took.
pub type Scan = fn(&[u8], &mut Tally) -> usize;

#[cfg(target_arch = "x86_64")]
pub use super::avx2::scan_if_supported;
#[cfg(not(target_arch = "x86_64"))]
pub fn scan_if_supported() -> Option<Scan> {
    None
}

/// Takes the line from its `[`. Returns whether that was all of it, with the `]` and
/// the line end. If not, the line goes on with a whole stone or a byte that is not plain.
pub fn skim(source: &mut Source, scan: Scan, tally: &mut Tally) -> Result<bool> {
    loop {
        let arrived = source.peek()?; // It starts with the `[`, or a separator.
        let length = 1 + scan(&arrived[1..], tally);
        if let [b']', end @ (b'\n' | b'\r'), ..] = arrived[length..] {
            source.skip(length + 1)?;
            source.skip_line_end(end);
            return Ok(true);
        }
        // The parser takes the plain stones that the scan left, but for a last, unfinished one.
        let rest = &arrived[length..];
        let plain = length_before(rest, |byte| !matches!(byte, b'0'..=b'9' | b',' | b' '));
        let last_separator = rest[..plain].iter().rposition(|byte| !byte.is_ascii_digit());
        let whole = last_separator.map_or(0, |at| at + 1);
        parse_stones(&rest[..whole], |stone| tally[remainder(stone)] += 1);
        source.skip(length + whole)?;

        // That one is held until its end arrives.
        let after_digits = source.hold_until(|byte| !byte.is_ascii_digit())?;
        if !matches!(after_digits, Some(b',' | b' ')) {
            return Ok(false);
        }
        parse_stones(source.line().text(), |stone| tally[remainder(stone)] += 1);
        source.release_held();
    }
}
