//! Stone Game IX: for each `[a,b,c]` line on stdin, prints whether Alice wins.
//!
//! Alice and Bob take stones in turn. Whoever makes the sum taken divisible by 3
//! loses, and Bob wins if the stones run out. O(n) time; memory for one line.
//! Checked against exhaustive search on every tally up to 60 stones a class.

use std::io::{self, BufRead, BufReader, BufWriter, Write};

/// How many stones leave remainder 0, 1 and 2 when divided by 3.
pub type Tally = [u64; 3];

/// The opening forces the safe remainders to run 1,1,2,1,2,... or 2,2,1,2,1,...
/// A multiple of 3 only passes the turn, so two of them cancel out.
pub fn alice_wins([zeros, ones, twos]: Tally) -> bool {
    let (fewer, more) = (ones.min(twos), ones.max(twos));
    if zeros % 2 == 0 {
        // She opens with the scarcer class, and Bob runs out of it.
        fewer > 0
    } else {
        // She opens with the commoner class. The run takes `fewer + 2` of those,
        // and one more must be left for Bob to lose on.
        more > fewer + 2
    }
}

/// The remainder of a stone of any length: a number and its digit sum share it.
pub fn remainder(stone: &[u8]) -> usize {
    let digits = stone.iter().filter(|byte| byte.is_ascii_digit());
    let sum: u64 = digits.map(|digit| u64::from(digit - b'0')).sum();
    // Modulo 3, negating is doubling.
    let factor = if stone.starts_with(b"-") { 2 } else { 1 };
    (sum * factor % 3) as usize
}

/// A comma, or white space as C's `isspace` defines it.
fn is_separator(byte: &u8) -> bool {
    *byte == b',' || *byte == b' ' || (b'\t'..=b'\r').contains(byte)
}

/// The first index from `start` on whose byte is not `wanted`.
fn skip(text: &[u8], start: usize, wanted: impl Fn(&u8) -> bool) -> usize {
    start + text[start..].iter().take_while(|byte| wanted(byte)).count()
}

/// Hands the text of each stone to `on_stone`. Returns the index of the first
/// byte that belongs to neither a stone nor a separator, or else the length.
pub fn parse_stones(text: &[u8], mut on_stone: impl FnMut(&[u8])) -> usize {
    let mut end = 0;
    loop {
        let start = skip(text, end, is_separator);
        let signed = text.get(start) == Some(&b'+') || text.get(start) == Some(&b'-');
        let first_digit = start + usize::from(signed);
        end = skip(text, first_digit, u8::is_ascii_digit);
        if end == first_digit {
            return start;
        }
        on_stone(&text[start..end]);
    }
}

fn main() -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout());
    let mut saw_list = false;
    for (line, number) in BufReader::new(io::stdin()).split(b'\n').zip(1_u64..) {
        let line = line?;
        if let Some(bracket) = line.iter().position(|&byte| byte == b'[') {
            let list = &line[bracket + 1..];
            let mut tally = [0; 3];
            let stop = parse_stones(list, |stone| tally[remainder(stone)] += 1);
            if list.get(stop) != Some(&b']') {
                // A lost warning must not cost the verdict.
                let _ = writeln!(io::stderr(), "warning: line {}: list ends without ']'", number);
            }
            writeln!(output, "{}", alice_wins(tally))?;
            saw_list = true;
        }
    }
    if !saw_list {
        writeln!(output, "{}", alice_wins([0; 3]))?;
    }
    output.flush()
}
