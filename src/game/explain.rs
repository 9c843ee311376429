//! `--explain`: why a verdict holds, shown by a game of perfect play.
//!
//! After the opening, no choice among safe moves changes the result (the README has
//! the proof). So perfect play is the best opening, then any safe stone.

use std::io::{self, Write};
use std::iter;

use crate::solution::Tally;

pub const MAX_STONES: u64 = 10_000_000;
/// A long game shows this many moves at each end.
const END_MOVES: usize = 10;

#[derive(Clone, Copy)]
struct Move {
    /// The first stone of its game.
    opening: i64,
    number: usize,
    stone: i64,
    sum: i128,
}

impl Move {
    fn player(self) -> &'static str {
        ["Bob", "Alice"][self.number % 2]
    }

    fn loses(self) -> bool {
        self.sum % 3 == 0
    }

    fn alice_wins(self) -> bool {
        self.loses() && self.player() == "Bob"
    }
}

pub fn write(out: &mut impl Write, tally: Tally, stones: &[i64], verdict: bool) -> io::Result<()> {
    let [zeros, ones, twos] = tally;
    writeln!(
        out,
        "  counts: {zeros} with remainder 0, {ones} with remainder 1, {twos} with remainder 2"
    )?;
    writeln!(out, "  rule: {}", branch(tally, verdict))?;

    let endings: Vec<Move> = (0..3).filter_map(|class| play(stones, class).last()).collect();
    // If she cannot win, Alice holds out as long as she can.
    let Some(&best) = endings.iter().max_by_key(|last| (last.alice_wins(), last.number)) else {
        return writeln!(out, "  there are no stones: Bob wins");
    };
    if best.alice_wins() {
        let stone = best.opening;
        writeln!(out, "  Alice wins by opening with {stone} (remainder {})", class(stone))?;
    } else {
        for last in endings {
            let (stone, cause) = (last.opening, why_alice_loses(last));
            writeln!(out, "  opening with {stone} (remainder {}) fails: {cause}", class(stone))?;
        }
    }
    write_game(out, stones, best)
}

fn branch([zeros, ones, twos]: Tally, alice_wins: bool) -> String {
    let gap = ones.abs_diff(twos);
    let (parity, reason) = match (zeros % 2, alice_wins) {
        (0, true) => ("even", "remainders 1 and 2 both occur".into()),
        (0, false) => ("even", "remainders 1 and 2 do not both occur".into()),
        (_, true) => ("odd", format!("the other counts differ by {gap}, more than 2")),
        (_, false) => ("odd", format!("the other counts differ by {gap}, not more than 2")),
    };
    format!("an {parity} number of multiples of 3, and {reason}")
}

fn why_alice_loses(last: Move) -> String {
    match last.number {
        number if !last.loses() => format!("the stones run out after move {number}"),
        1 => "the sum is divisible by 3 at once".into(),
        number => format!("at move {number}, every stone left to her makes the sum divisible by 3"),
    }
}

fn write_game(out: &mut impl Write, stones: &[i64], last: Move) -> io::Result<()> {
    let left_out = END_MOVES + 1..=last.number.saturating_sub(END_MOVES);
    for turn in play(stones, class(last.opening)) {
        if !left_out.contains(&turn.number) {
            writeln!(out, "  {} takes {}, sum {}", turn.player(), turn.stone, turn.sum)?;
        } else if turn.number == *left_out.end() {
            let count = turn.number - END_MOVES;
            writeln!(out, "  ... {count} move{} left out ...", if count == 1 { "" } else { "s" })?;
        }
    }
    let winner = if last.alice_wins() { "Alice" } else { "Bob" };
    if last.loses() {
        let (loser, sum) = (last.player(), last.sum);
        writeln!(out, "  {loser} had no safe stone, and {sum} is divisible by 3: {winner} wins")
    } else {
        writeln!(out, "  the stones have run out: {winner} wins")
    }
}

/// The game that opens with a stone of class `opening`; empty if there is none.
fn play(stones: &[i64], opening: usize) -> impl Iterator<Item = Move> + '_ {
    let pile = |wanted| stones.iter().copied().filter(move |&stone| class(stone) == wanted);
    let mut piles = [0, 1, 2].map(pile);
    let open = |stone: i64| Move { opening: stone, number: 1, stone, sum: stone.into() };
    iter::successors(piles[opening].next().map(open), move |last| {
        if last.loses() {
            return None;
        }
        let same = class(last.sum);
        // The two safe classes, then the one that loses.
        let stone = [same, 0, 3 - same].into_iter().find_map(|class| piles[class].next())?;
        Some(Move { number: last.number + 1, stone, sum: last.sum + i128::from(stone), ..*last })
    })
}

fn class(value: impl Into<i128>) -> usize {
    value.into().rem_euclid(3) as usize
}
