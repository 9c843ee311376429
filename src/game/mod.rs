//! From a list to its verdict.

pub mod brute;
pub mod explain;
pub mod table;

use crate::solution::{self, Tally};

#[derive(Clone, Copy, Default)]
pub enum Solver {
    #[default]
    Counting,
    Table,
    Brute,
}

impl Solver {
    pub fn alice_wins(self, tally: Tally) -> bool {
        match self {
            Self::Counting => solution::alice_wins(tally),
            Self::Table => table::alice_wins(tally),
            Self::Brute => brute::alice_wins(tally),
        }
    }
}
