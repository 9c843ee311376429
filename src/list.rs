//! The stones of one list, kept in as much detail as the options need.

use crate::error::Error;
use crate::line::Line;
use crate::options::{Options, Solver};
use crate::reference::{self, Position, Table, BRUTE_MAX_STONES, TABLE_MAX_SIZE};
use crate::solution::{self, parse_stones, remainder, Tally};
use crate::text::value;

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
        if self.options.solver == Solver::Brute {
            // A stone too large to hold plays just as its remainder does.
            parse_stones(text, |stone| {
                self.stones.push(value(stone).unwrap_or(remainder(stone) as i64));
            });
        }
        Ok(from + stop)
    }

    fn broken_limit(&self) -> Option<String> {
        let count: u64 = self.tally.iter().sum();
        match self.options.solver {
            Solver::Brute if count > BRUTE_MAX_STONES => Some(format!(
                "--solver brute takes at most {BRUTE_MAX_STONES} stones; found {count}"
            )),
            Solver::Table if !Table::can_search(self.tally) => Some(format!(
                "--solver table takes z + r and z * min(z, r) of at most {TABLE_MAX_SIZE}; \
                 found z = {} multiples of 3 and r = {} other stones",
                self.tally[0],
                count - self.tally[0]
            )),
            _ => None,
        }
    }

    pub fn alice_wins(&self) -> bool {
        match self.options.solver {
            Solver::Counting => solution::alice_wins(self.tally),
            Solver::Table => Table::default().mover_wins(Position::start(self.tally)),
            Solver::Brute => reference::brute(&self.stones),
        }
    }
}
