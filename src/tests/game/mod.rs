//! Tests of `game/`, and of the rule that it shares with the pasted files.

mod explain;
mod oracle;
mod rule;
mod table;

use crate::solution::Tally;

fn tallies_up_to(most: u64) -> impl Iterator<Item = Tally> {
    let size = most + 1;
    (0..size.pow(3)).map(move |index| [index / size / size, index / size % size, index % size])
}

/// A list with this tally, in which no two stones are equal.
fn stones_of(tally: Tally) -> Vec<i64> {
    let class = |class: i64| (1..=tally[class as usize] as i64).map(move |n| 3 * n + class);
    (0..3).flat_map(class).collect()
}
