//! `--solver brute`: tries every stone left at every move, knowing only the rules.

pub const MAX_STONES: u64 = 18;

/// Factorial time.
pub fn alice_wins(stones: &[i64]) -> bool {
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
