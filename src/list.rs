//! The stones of one list, kept in as much detail as the options need.

use crate::error::Error;
use crate::line::Line;
use crate::options::Options;
use crate::solution::{parse_stones, remainder, Tally};
use crate::text::{quote, value};

pub struct List {
    options: Options,
    pub tally: Tally,
    /// Empty where the tally is enough.
    pub stones: Vec<i64>,
}

impl List {
    pub fn new(options: Options) -> Self {
        Self { options, tally: [0; 3], stones: Vec::new() }
    }

    /// Adds the stones of `line.folded[from..]` and returns the index where they stop.
    pub fn read(&mut self, line: &Line, from: usize) -> Result<usize, Error> {
        let text = &line.folded[from..];
        let stop = parse_stones(text, |stone| self.tally[remainder(stone)] += 1);
        if let Some(limit) = self.broken_limit() {
            return Err(Error::PastLimit { line: line.number, limit });
        }
        if self.options.explain {
            self.keep_stones(line.number, text)?;
        }
        Ok(from + stop)
    }

    fn keep_stones(&mut self, line: u64, text: &[u8]) -> Result<(), Error> {
        let added = self.count() as usize - self.stones.len();
        self.stones.try_reserve(added).map_err(Error::out_of_memory(line))?;
        let mut too_large = None;
        parse_stones(text, |stone| {
            self.stones.push(value(stone).unwrap_or_else(|| {
                too_large.get_or_insert_with(|| quote(stone));
                remainder(stone) as i64 // It plays the same, but cannot be shown.
            }));
        });
        match too_large {
            Some(stone) if self.options.explain => {
                let limit = format!("--explain takes signed 64-bit values; found {stone}");
                Err(Error::PastLimit { line, limit })
            }
            _ => Ok(()),
        }
    }

    fn count(&self) -> u64 {
        self.tally.iter().sum()
    }

    fn broken_limit(&self) -> Option<String> {
        let count = self.count();
        let (flag, most) = self.options.limit()?;
        (count > most).then(|| format!("{flag} takes at most {most} stones; found {count}"))
    }
}
