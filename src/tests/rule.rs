//! The rule, in both pasted files, against the solvers that know only the game.

use super::support::{cases, list_line, Random};
use super::{judge, search, stones_of, tallies_up_to, tally_of};
use crate::options::{Options, Solver};
use crate::reference::{brute, Position, Table};
use crate::solution::alice_wins;

// The wrapper that LeetCode puts around a submission.
struct Solution;
include!("../leetcode.rs");

fn leetcode(stones: &[i64]) -> bool {
    Solution::stone_game_ix(stones.iter().map(|&stone| stone as i32).collect())
}

fn with(solver: Solver) -> Options {
    Options { solver, ..Options::default() }
}

#[test]
fn agrees_with_exhaustive_search_up_to_60_stones_a_class() {
    let mut table = Table::default();
    for tally in tallies_up_to(60) {
        let expected = table.mover_wins(Position::start(tally));
        assert_eq!(alice_wins(tally), expected, "{tally:?}");
        assert_eq!(leetcode(&stones_of(tally)), expected, "{tally:?}");
    }
}

#[test]
fn agrees_with_brute_force_on_random_lists() {
    let mut random = Random(1);
    for _ in 0..3000 {
        let stones = random.stones(0..=12);
        let expected = brute(&stones);
        assert_eq!(alice_wins(tally_of(&stones)), expected, "{stones:?}");
        assert_eq!(leetcode(&stones), expected, "{stones:?}");
        assert_eq!(search(tally_of(&stones)), expected, "{stones:?}");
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
        expected += &format!("{}\n", brute(&stones));
    }
    input += "[-9223372036854775808,-100000000000000000000000]\n";
    expected += "true\n";
    for solver in [Solver::Counting, Solver::Table, Solver::Brute] {
        assert_eq!(judge(with(solver), input.as_bytes()).stdout, expected);
    }
}

#[test]
fn a_search_takes_a_list_at_its_limit_and_refuses_one_past_it() {
    let table_limit = "--solver table takes z + r and z * min(z, r) of at most 1000000";
    for (solver, at_limit, past_limit, message) in [
        (
            Solver::Brute,
            [0, 9, 9],
            [0, 9, 10],
            "--solver brute takes at most 18 stones; found 19".into(),
        ),
        (
            Solver::Table,
            [1000, 500, 501],
            [1001, 500, 500],
            format!("{table_limit}; found z = 1001 multiples of 3 and r = 1000 other stones"),
        ),
        (
            Solver::Table,
            [0, 1, 999_999],
            [0, 1, 1_000_000],
            format!("{table_limit}; found z = 0 multiples of 3 and r = 1000001 other stones"),
        ),
    ] {
        let input = [at_limit, past_limit, [0, 1, 1]].map(|tally| list_line(&stones_of(tally)));
        let outcome = judge(with(solver), input.concat().as_bytes());
        assert_eq!(outcome.stdout, "true\n");
        assert_eq!(outcome.error, Some((1, format!("line 2: {message}"))));
    }
}
