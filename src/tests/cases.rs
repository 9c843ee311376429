//! The files in `cases/`: their form, and their answers, confirmed without the rule.

use std::{fs, path::Path};

use super::support::{cases, list_line, tally_of, Case, ONLY_25_PAIRS, PROJECT};
use crate::game::table::alice_wins as search;
use crate::solution::Tally;

#[test]
fn are_25_numbered_pairs_under_2_mb() {
    let files = fs::read_dir(Path::new(PROJECT).join("cases")).unwrap();
    let sizes: Vec<u64> = files.map(|file| file.unwrap().metadata().unwrap().len()).collect();
    assert_eq!(sizes.len(), 50, "{ONLY_25_PAIRS}");
    assert!(sizes.iter().sum::<u64>() < 2_000_000);
    for (number, case) in (1..).zip(cases()) {
        assert!(case.name.starts_with(&format!("{number:02}-")), "{}", case.name);
    }
}

#[test]
fn are_one_json_list_within_the_limits() {
    for Case { name, input, stones, .. } in cases() {
        assert!(fs::read_to_string(input).unwrap() == list_line(&stones), "{name}");
        assert!((1..=100_000).contains(&stones.len()), "{name}");
        assert!(stones.iter().all(|stone| (1..=10_000).contains(stone)), "{name}");
    }
}

#[test]
fn answers_are_those_of_the_game() {
    for Case { name, stones, alice_wins, .. } in cases() {
        assert_eq!(alice_wins, search(tally_of(&stones)), "{name}");
    }
}

#[test]
fn the_last_of_100000_stones_decides_both_ways() {
    let mut verdicts = Vec::new();
    for case in cases().iter().filter(|case| case.name.contains("last-of-100000")) {
        assert_eq!(case.stones.len(), 100_000);
        assert_ne!(search(tally_of(&case.stones[..99_999])), case.alice_wins, "{}", case.name);
        verdicts.push(case.alice_wins);
    }
    assert_eq!(verdicts, [true, false]);
}

#[test]
fn cover_gaps_of_2_and_3_with_either_class_leading_at_three_sizes() {
    let tallies: Vec<Tally> = cases().iter().map(|case| tally_of(&case.stones)).collect();
    for (gap, leader) in [(2, 1), (2, 2), (3, 1), (3, 2)] {
        for smaller in [0..=0, 1..=1, 200..=100_000] {
            let covers = |tally: &Tally| {
                let (more, fewer) = (tally[leader], tally[3 - leader]);
                tally[0] % 2 == 1 && more == fewer + gap && smaller.contains(&fewer)
            };
            assert!(tallies.iter().any(covers), "gap {gap}, class {leader} over {smaller:?}");
        }
    }
}
