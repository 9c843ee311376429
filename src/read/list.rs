//! One list, and what is asked of it.

use std::str;

use super::characters::quote;
use super::line::Line;
use crate::error::{Error, Place, Result};
use crate::solution::{parse_stones, remainder, Tally};

pub struct Settings {
    pub strict: bool,
    /// Of how many stones in a list the values are kept.
    pub stones_kept: u64,
    /// A flag, and the most stones that it takes in a list.
    pub limit: Option<(&'static str, u64)>,
}

#[derive(Default)]
pub struct List {
    /// Where its `[` stands.
    pub start: Place,
    pub tally: Tally,
    /// Empty unless they were asked for.
    pub stones: Vec<i64>,
}

impl List {
    pub fn restart(&mut self, start: Place) {
        (self.start, self.tally) = (start, [0; 3]);
        self.stones.clear();
    }

    /// Adds the stones of `line.text()[from..]` and returns the index where they stop.
    pub fn read(&mut self, line: &Line, from: usize, wanted: &Settings) -> Result<usize> {
        let mut kept = Ok(());
        let length = parse_stones(&line.text()[from..], |stone| {
            self.tally[remainder(stone)] += 1;
            if (self.stones.len() as u64) < wanted.stones_kept && kept.is_ok() {
                kept = self.keep(stone, line.number());
            }
        });
        match (wanted.limit, self.tally.iter().sum::<u64>()) {
            (Some((flag, most)), count) if count > most => {
                let limit = format!("{flag} takes at most {most} stones; found {count}");
                Err(Error::PastLimit { line: line.number(), limit })
            }
            _ => kept.map(|()| from + length),
        }
    }

    fn keep(&mut self, stone: &[u8], line: u64) -> Result<()> {
        let Some(value) = value(stone) else {
            let limit = format!("--explain takes signed 64-bit values; found {}", quote(stone));
            return Err(Error::PastLimit { line, limit });
        };
        self.stones.try_reserve(1).map_err(Error::out_of_memory(line))?;
        self.stones.push(value);
        Ok(())
    }
}

/// The value of a stone, if it fits.
pub fn value(stone: &[u8]) -> Option<i64> {
    str::from_utf8(stone).ok()?.parse().ok()
}
