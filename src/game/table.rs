//! `--solver table`: decides every position, last moves first, knowing only the rules.
//!
//! After the opening, a multiple of 3 leaves the sum safe, and only one other class does.
//! So a position is two numbers: the moves made, and how many took another stone than a
//! multiple of 3. The positions after the same number of moves are one row of bits.
//! O(n² / 64) time, and n bits of memory.

use std::iter;

use crate::solution::Tally;

pub const MAX_STONES: u64 = 1_000_000;

/// The stones left, and the sum of the remainders taken.
type Position = (Tally, usize);

/// After taking a stone of `class`, unless there is none or it loses at once.
fn after((mut left, sum): Position, class: usize) -> Option<Position> {
    left[class] = left[class].checked_sub(1)?;
    ((sum + class) % 3 != 0).then_some((left, sum + class))
}

pub fn alice_wins(tally: Tally) -> bool {
    (0..3).filter_map(|class| after((tally, 0), class)).any(bob_loses)
}

fn bob_loses(opened @ (left, _): Position) -> bool {
    let multiples = left[0] as usize;
    let others = iter::successors(Some(opened), |&now| after(now, 1).or(after(now, 2))).count() - 1;
    let last_move = multiples + others;
    let stones_run_out = last_move as u64 == left.iter().sum();
    let bob_moves_next = last_move % 2 == 0;

    // Bit n is set if the player to move loses when n of the moves so far took others.
    let mut row = vec![0; others / 64 + 2];
    set(&mut row, others, !(stones_run_out && bob_moves_next));
    for moves in (0..last_move).rev() {
        // A move that cannot be made leads to no loss for the opponent.
        set(&mut row, others + 1, false);
        if moves >= multiples {
            set(&mut row, moves - multiples, false);
        }
        let (fewest, most) = (moves.saturating_sub(multiples), moves.min(others));
        step_back(&mut row[fewest / 64..most / 64 + 2]);
    }
    row[0] & 1 == 1
}

/// A player loses unless a move, to the same bit or the next, makes the opponent lose.
fn step_back(words: &mut [u64]) {
    for at in 1..words.len() {
        words[at - 1] = !(words[at - 1] | words[at - 1] >> 1 | words[at] << 63);
    }
}

fn set(row: &mut [u64], bit: usize, value: bool) {
    let (word, shift) = (&mut row[bit / 64], bit % 64);
    *word = *word & !(1 << shift) | u64::from(value) << shift;
}
