//! The rule, in both pasted files, against the solvers that know only the game.

use super::oracle::{Oracle, Position};
use super::{stones_of, tallies_up_to};
use crate::game::{brute, table, Solver};
use crate::options::Options;
use crate::solution::alice_wins;
use crate::tests::judge;
use crate::tests::support::{cases, list_line, tally_of, Random};

// The wrapper that LeetCode puts around a submission.
struct Solution;
include!("../../leetcode.rs");

fn leetcode(stones: &[i64]) -> bool {
    Solution::stone_game_ix(stones.iter().map(|&stone| stone as i32).collect())
}

/// Brute force on the values themselves, with no use of remainders or tallies.
fn by_values(stones: &[i64]) -> bool {
    brute::mover_wins(&mut stones.to_vec(), 0, false)
}

fn with(solver: Solver) -> Options {
    Options { solver, ..Options::default() }
}

#[test]
fn agrees_with_exhaustive_search_up_to_60_stones_a_class() {
    let mut oracle = Oracle::default();
    for tally in tallies_up_to(60) {
        let expected = oracle.mover_wins(Position::start(tally));
        assert_eq!(alice_wins(tally), expected, "{tally:?}");
        assert_eq!(leetcode(&stones_of(tally)), expected, "{tally:?}");
    }
}

#[test]
fn agrees_with_brute_force_on_random_lists() {
    let mut random = Random(1);
    for _ in 0..3000 {
        let stones = random.stones(0..=12);
        let expected = by_values(&stones);
        assert_eq!(alice_wins(tally_of(&stones)), expected, "{stones:?}");
        assert_eq!(leetcode(&stones), expected, "{stones:?}");
        assert_eq!(table::alice_wins(tally_of(&stones)), expected, "{stones:?}");
    }
}

#[test]
fn leetcodes_third_example_is_false() {
    assert!(!leetcode(&[5, 1, 2, 4, 3]));
    for solver in [Solver::Counting, Solver::Table, Solver::Brute] {
        assert_eq!(judge(with(solver), &b"[5,1,2,4,3]"[..]).stdout, "false\n");
    }
}

#[test]
fn leetcode_passes_the_cases() {
    for case in cases() {
        assert_eq!(leetcode(&case.stones), case.alice_wins, "{}", case.name);
    }
}

#[test]
fn every_solver_reads_signed_values_as_arithmetic_does() {
    let mut random = Random(2);
    let (mut input, mut expected) = (String::new(), String::new());
    for _ in 0..2000 {
        let mut stones = random.stones(0..=8);
        stones.iter_mut().for_each(|stone| *stone *= random.within(-999_999_999..=999_999_999));
        input += &list_line(&stones);
        expected += &format!("{}\n", by_values(&stones));
    }
    input += "[-9223372036854775808,-100000000000000000000000]\n";
    expected += "true\n";
    for solver in [Solver::Counting, Solver::Table, Solver::Brute] {
        assert_eq!(judge(with(solver), input.as_bytes()).stdout, expected);
    }
}

#[test]
fn a_search_takes_a_list_at_its_limit_and_refuses_one_past_it() {
    for (solver, at_limit, past_limit, message) in [
        (Solver::Brute, [0, 9, 9], [0, 9, 10], "brute takes at most 18 stones; found 19"),
        (
            Solver::Table,
            [2000, 1, 997_999],
            [2000, 1, 998_000],
            "table takes at most 1000000 stones; found 1000001",
        ),
    ] {
        let input = [at_limit, past_limit, [0, 1, 1]].map(|tally| list_line(&stones_of(tally)));
        let outcome = judge(with(solver), input.concat().as_bytes());
        assert_eq!(outcome.stdout, "true\n");
        assert_eq!(outcome.error, Some((1, format!("line 2: --solver {message}"))));
    }
}
