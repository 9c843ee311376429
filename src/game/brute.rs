//! `--solver brute`: tries every stone left at every move, knowing only the rules.

use crate::solution::Tally;

pub const MAX_STONES: u64 = 18;

/// Factorial time. A stone plays as its remainder does, however many digits it has.
pub fn alice_wins(tally: Tally) -> bool {
    let piles = [0, 1, 2].map(|class| vec![class; tally[class as usize] as usize]);
    mover_wins(&mut piles.concat(), 0, false)
}

pub fn mover_wins(left: &mut [i64], sum: i64, bob_moves: bool) -> bool {
    if left.is_empty() {
        return bob_moves;
    }
    (0..left.len()).any(|taken| {
        left.swap(0, taken);
        let sum = sum + left[0];
        let wins = sum % 3 != 0 && !mover_wins(&mut left[1..], sum, !bob_moves);
        left.swap(0, taken);
        wins
    })
}
