//! The cases must reject each of these solutions.

use super::support::{cases, tally_of};

/// The counts of remainders 0, 1 and 2.
type Counts = [i64; 3];
type Rule = fn(Counts) -> bool;
type Reader = fn(&[i64]) -> Counts;

fn even(zeros: i64) -> bool {
    zeros % 2 == 0
}

fn both([_, ones, twos]: Counts) -> bool {
    ones > 0 && twos > 0
}

fn gap([_, ones, twos]: Counts) -> i64 {
    (ones - twos).abs()
}

/// The right rule, with another test for an even number of multiples of 3.
fn if_even(counts: Counts, wins: bool) -> bool {
    either(even(counts[0]), wins, gap(counts) > 2)
}

/// The right rule, with another test for an odd number of multiples of 3.
fn if_odd(counts: Counts, wins: bool) -> bool {
    either(even(counts[0]), both(counts), wins)
}

fn either(condition: bool, then: bool, otherwise: bool) -> bool {
    condition && then || !condition && otherwise
}

fn right(counts: Counts) -> bool {
    if_odd(counts, gap(counts) > 2)
}

/// Whether opening with a stone of `same` wins, from the length of the forced run.
fn opening_wins(zeros: i64, same: i64, other: i64, running_out_counts: bool) -> bool {
    let safe = if same - 1 <= other { 2 * (same - 1) } else { 2 * other + 1 };
    let runs_out = safe == same - 1 + other;
    same > 0 && even(zeros + safe) && !(runs_out && running_out_counts)
}

const WRONG_RULES: &[(&str, Rule)] = &[
    // The first seven have been published as solutions.
    ("false when a class is empty", |c| both(c) && right(c)),
    ("a gap of 2 is enough", |c| if_odd(c, gap(c) >= 2)),
    ("running out is no win for Bob", |[z, a, b]| {
        opening_wins(z, a, b, false) || opening_wins(z, b, a, false)
    }),
    ("always opens with a 1", |[z, a, b]| opening_wins(z, a, b, true)),
    ("always opens with a 2", |[z, a, b]| opening_wins(z, b, a, true)),
    ("false at a gap of 1 with no multiples of 3", |c| {
        right(c) && !(c[0] == 0 && gap(c) == 1 && c[1].min(c[2]) >= 2)
    }),
    ("counts modulo 100", |c| right(c.map(|count| count % 100))),
    ("always true", |_| true),
    ("always false", |_| false),
    ("needs a gap of 4", |c| if_odd(c, gap(c) > 3)),
    ("needs a gap of exactly 3", |c| if_odd(c, gap(c) == 3)),
    ("any odd gap will do", |c| if_odd(c, gap(c) > 2 || gap(c) == 1)),
    ("ones may lead by 2", |c| if_odd(c, gap(c) > 2 || c[1] - c[2] == 2)),
    ("twos may lead by 2", |c| if_odd(c, gap(c) > 2 || c[2] - c[1] == 2)),
    ("ones must lead by 4", |c| if_odd(c, gap(c) > 2 && c[1] - c[2] != 3)),
    ("twos must lead by 4", |c| if_odd(c, gap(c) > 2 && c[2] - c[1] != 3)),
    ("no abs, ones first", |c| if_odd(c, c[1] - c[2] > 2)),
    ("no abs, twos first", |c| if_odd(c, c[2] - c[1] > 2)),
    ("unsigned subtraction", |c| if_odd(c, (c[1] - c[2]) as u32 > 2)),
    ("needs two ones", |c| if_even(c, c[1] > 1 && c[2] > 0)),
    ("needs two twos", |c| if_even(c, c[1] > 0 && c[2] > 1)),
    ("needs no ones", |c| if_even(c, c[2] > 0)),
    ("needs no twos", |c| if_even(c, c[1] > 0)),
    ("three ones always win", |c| if_even(c, both(c) || c[1] > 2)),
    ("three twos always win", |c| if_even(c, both(c) || c[2] > 2)),
    ("has a multiple of 3, for parity", |c| either(c[0] == 0, both(c), gap(c) > 2)),
    ("has one multiple of 3, for parity", |c| either(c[0] != 1, both(c), gap(c) > 2)),
    ("parity reversed", |[z, a, b]| right([z + 1, a, b])),
    ("ignores multiples of 3", both),
    ("u8 counters", |c| right(c.map(|count| (count as u8).into()))),
    ("i8 counters", |c| right(c.map(|count| (count as i8).into()))),
    ("u16 counters", |c| right(c.map(|count| (count as u16).into()))),
    ("i16 counters", |c| right(c.map(|count| (count as i16).into()))),
    ("a product in i32", |c| if_even(c, (c[1] * c[2]) as i32 > 0)),
    ("the gap squared in i32", |c| if_odd(c, gap(c).pow(2) as i32 > 4)),
    ("a long list has both remainders", |c| if_even(c, both(c) || c.iter().sum::<i64>() > 65_535)),
];

const WRONG_READERS: &[(&str, Reader)] = &[
    ("keeps 1,000 stones", |stones| first(stones, 1000)),
    ("keeps 10,000 stones", |stones| first(stones, 10_000)),
    ("keeps 65,535 stones", |stones| first(stones, 65_535)),
    ("keeps 99,999 stones", |stones| first(stones, 99_999)),
    ("drops the last stone", |stones| first(stones, stones.len() - 1)),
    ("drops the first stone", |stones| counts(&stones[1..])),
    ("drops 1", |stones| changed(stones, |stone| (stone > 1).then_some(stone))),
    ("drops 10,000", |stones| changed(stones, |stone| (stone < 10_000).then_some(stone))),
    ("reads only the last digit", |stones| changed(stones, |stone| Some(stone % 10))),
    ("reads only the last four digits", |stones| changed(stones, |stone| Some(stone % 10_000))),
    ("holds a value in a byte", |stones| changed(stones, |stone| Some(stone % 256))),
];

fn counts(stones: &[i64]) -> Counts {
    tally_of(stones).map(|count| count as i64)
}

fn first(stones: &[i64], kept: usize) -> Counts {
    counts(&stones[..kept.min(stones.len())])
}

fn changed(stones: &[i64], change: fn(i64) -> Option<i64>) -> Counts {
    counts(&stones.iter().copied().filter_map(change).collect::<Vec<_>>())
}

#[test]
fn each_fails_a_case() {
    let cases = cases();
    let passes = |read: Reader, rule: Rule| {
        cases.iter().all(|case| rule(read(&case.stones)) == case.alice_wins)
    };
    // Without its slip each one passes, so the slip is what the cases catch.
    assert!(passes(counts, right));
    assert!(passes(counts, |[z, a, b]| opening_wins(z, a, b, true) || opening_wins(z, b, a, true)));
    for &(slip, rule) in WRONG_RULES {
        assert!(!passes(counts, rule), "{slip}");
    }
    for &(slip, read) in WRONG_READERS {
        assert!(!passes(read, right), "{slip}");
    }
}
