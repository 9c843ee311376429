//! The plainest search of the game, to which everything else is held.

use std::collections::HashMap;

use crate::solution::Tally;

/// Stones with the same remainder are interchangeable, so this is all that a game remembers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    left: [u32; 3],
    sum_remainder: u8,
    bob_moves: bool,
}

impl Position {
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
pub struct Oracle(HashMap<Position, bool>);

impl Oracle {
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
