//! The rows of bits against the plain search.

use super::oracle::{Oracle, Position};
use super::tallies_up_to;
use crate::game::table::alice_wins;
use crate::solution::Tally;
use crate::tests::support::Random;

fn assert_agree(tallies: impl Iterator<Item = Tally>) {
    let mut oracle = Oracle::default();
    for tally in tallies {
        assert_eq!(alice_wins(tally), oracle.mover_wins(Position::start(tally)), "{tally:?}");
    }
}

#[test]
fn agrees_on_every_tally_up_to_60_stones_a_class() {
    assert_agree(tallies_up_to(60));
}

#[test]
fn agrees_where_a_row_crosses_a_word() {
    let mut random = Random(9);
    // A row is about twice as long as the smaller of the two classes.
    let mut near = |step: i64| (step * random.within(0..=4) + random.within(-4..=4)).unsigned_abs();
    assert_agree((0..3000).map(|_| [near(64), near(32), near(32)]));
}
