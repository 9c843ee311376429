//! The two exhaustive solvers. They know the rules of the game and nothing else.

use std::collections::HashMap;

use crate::solution::Tally;

pub const BRUTE_MAX_STONES: u64 = 18;
pub const TABLE_MAX_SIZE: u64 = 1_000_000;

/// Whether Alice wins, by trying every stone left at every move. Factorial time.
pub fn brute(stones: &[i64]) -> bool {
    mover_wins(&mut stones.to_vec(), 0, false)
}

fn mover_wins(left: &mut [i64], sum: i128, bob_moves: bool) -> bool {
    if left.is_empty() {
        return bob_moves;
    }
    (0..left.len()).any(|taken| {
        left.swap(0, taken);
        let sum = sum + i128::from(left[0]);
        let wins = sum % 3 != 0 && !mover_wins(&mut left[1..], sum, !bob_moves);
        left.swap(0, taken);
        wins
    })
}

/// Stones with the same remainder are interchangeable, so this is all that a game remembers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    left: [u32; 3],
    sum_remainder: u8,
    bob_moves: bool,
}

impl Position {
    /// The tally must be within `Table::can_search`.
    pub fn start(tally: Tally) -> Self {
        Self { left: tally.map(|count| count as u32), sum_remainder: 0, bob_moves: false }
    }

    /// The position after taking a stone of `class`, unless there is none or it loses at once.
    pub fn after(mut self, class: u8) -> Option<Self> {
        let count = &mut self.left[usize::from(class)];
        *count = count.checked_sub(1)?;
        self.sum_remainder = (self.sum_remainder + class) % 3;
        self.bob_moves = !self.bob_moves;
        (self.sum_remainder != 0).then_some(self)
    }
}

/// Whether the player to move wins, for each position searched so far.
#[derive(Default)]
pub struct Table(HashMap<Position, bool>);

impl Table {
    /// The search tries multiples of 3 first and stops at a winning move, so it
    /// visits on the order of `stones + zeros * min(zeros, others)` positions.
    pub fn can_search([zeros, ones, twos]: Tally) -> bool {
        let others = ones + twos;
        zeros + others <= TABLE_MAX_SIZE && zeros * zeros.min(others) <= TABLE_MAX_SIZE
    }

    /// Depth first, on a stack of its own: a game can be a million moves deep.
    pub fn mover_wins(&mut self, start: Position) -> bool {
        let mut path = vec![start];
        while let Some(&position) = path.last() {
            match self.decide(position) {
                Ok(wins) => {
                    self.0.insert(position, wins);
                    path.pop();
                }
                Err(needed) => path.push(needed),
            }
        }
        self.0[&start]
    }

    /// Whether the player to move wins, or else the position to decide first.
    fn decide(&self, position: Position) -> Result<bool, Position> {
        if position.left == [0; 3] {
            return Ok(position.bob_moves);
        }
        for next in (0..3).filter_map(|class| position.after(class)) {
            let opponent_wins = *self.0.get(&next).ok_or(next)?;
            if !opponent_wins {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
