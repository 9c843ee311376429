//! `--explain`: its words, and its games replayed against exhaustive search.

use super::oracle::{Oracle, Position};
use super::{stones_of, tallies_up_to};
use crate::options::Options;
use crate::tests::support::{list_line, tally_of, Random};
use crate::tests::{judge, judge_in_pieces};

fn explain() -> Options {
    Options { explain: true, ..Options::default() }
}

fn explained(stones: &[i64]) -> String {
    judge(explain(), list_line(stones).as_bytes()).stdout
}

/// The player, stone and sum of a move's line.
fn read_move(line: &str) -> Option<(&str, i64, i128)> {
    let (player, rest) = line.trim_start().split_once(" takes ")?;
    let (stone, sum) = rest.split_once(", sum ").unwrap();
    Some((player, stone.parse().unwrap(), sum.parse().unwrap()))
}

fn replay(stones: &[i64], oracle: &mut Oracle) {
    let text = explained(stones);
    let context = format!("{stones:?}\n{text}");
    let start = Position::start(tally_of(stones));
    let alice_wins = oracle.mover_wins(start);
    let winner = if alice_wins { "Alice" } else { "Bob" };
    assert!(text.starts_with(&format!("{alice_wins}\n")), "{context}");
    assert!(text.lines().skip(1).all(|line| line.starts_with("  ")), "{context}");

    let moves: Vec<_> = text.lines().filter_map(read_move).collect();
    let (mut left, mut total, mut position) = (stones.to_vec(), 0, Some(start));
    for (index, &(player, stone, sum)) in moves.iter().enumerate() {
        assert_eq!(player, ["Alice", "Bob"][index % 2], "{context}");
        left.swap_remove(left.iter().position(|&other| other == stone).expect(&context));
        total += i128::from(stone);
        assert_eq!(sum, total, "{context}");
        let before = position.unwrap_or_else(|| panic!("a move after the end: {context}"));
        position = before.after(stone.rem_euclid(3) as u8);
        match position {
            Some(next) => assert_eq!(oracle.mover_wins(next), player != winner, "{context}"),
            None => {
                assert_ne!(player, winner, "{context}");
                assert!((0..3).all(|class| before.after(class).is_none()), "{context}");
            }
        }
    }

    let ending = match position {
        None => format!("{total} is divisible by 3: {winner} wins\n"),
        Some(_) => {
            assert!(left.is_empty() && !alice_wins, "{context}");
            "the stones have run out: Bob wins\n".into()
        }
    };
    assert!(text.ends_with(&ending), "{context}");

    let named = format!("Alice wins by opening with {} ", moves[0].1);
    assert_eq!(text.contains(&named), alice_wins, "{context}");
    for (class, count) in tally_of(stones).into_iter().enumerate() {
        let refuted = text.contains(&format!("(remainder {class}) fails: "));
        assert_eq!(refuted, !alice_wins && count > 0, "{context}");
    }
}

#[test]
fn the_game_is_perfect_on_every_tally_up_to_20_stones() {
    let mut oracle = Oracle::default();
    for tally in tallies_up_to(20).filter(|tally| (1..=20).contains(&tally.iter().sum::<u64>())) {
        replay(&stones_of(tally), &mut oracle);
    }
}

#[test]
fn the_game_is_perfect_with_repeated_negative_and_extreme_values() {
    let values = [i64::MIN, i64::MAX, i64::MAX - 1, -2, -1, 0, 1, 2];
    let (mut random, mut oracle) = (Random(8), Oracle::default());
    for _ in 0..1000 {
        let stones: Vec<_> = (0..random.within(1..=20)).map(|_| random.pick(&values)).collect();
        replay(&stones, &mut oracle);
    }
}

/// The most moves that any game from here has, perfect or not. A losing move counts.
fn longest_game(position: Position, stones_left: u64) -> usize {
    let after_safe_moves = (0..3).filter_map(|class| position.after(class));
    let lengths = after_safe_moves.map(|next| 1 + longest_game(next, stones_left - 1));
    lengths.max().unwrap_or(usize::from(stones_left > 0))
}

#[test]
fn a_losing_alice_holds_out_as_long_as_she_can() {
    let mut oracle = Oracle::default();
    for tally in tallies_up_to(5).filter(|&tally| !oracle.mover_wins(Position::start(tally))) {
        let text = explained(&stones_of(tally));
        let longest = longest_game(Position::start(tally), tally.iter().sum());
        assert_eq!(text.lines().filter_map(read_move).count(), longest, "{text}");
    }
}

#[test]
fn each_branch_and_ending_has_its_words() {
    let outcome = judge_in_pieces(explain(), b"[4,8,\n7]\n[3,1,2,5]\n[1,4,7,3]\n[]");
    let expected = "\
true
  counts: 0 with remainder 0, 2 with remainder 1, 1 with remainder 2
  rule: an even number of multiples of 3, and remainders 1 and 2 both occur
  Alice wins by opening with 8 (remainder 2)
  Alice takes 8, sum 8
  Bob takes 4, sum 12
  Bob had no safe stone, and 12 is divisible by 3: Alice wins
false
  counts: 1 with remainder 0, 1 with remainder 1, 2 with remainder 2
  rule: an odd number of multiples of 3, and the other counts differ by 1, not more than 2
  opening with 3 (remainder 0) fails: the sum is divisible by 3 at once
  opening with 1 (remainder 1) fails: at move 3, every stone left to her makes the sum divisible by 3
  opening with 2 (remainder 2) fails: the stones run out after move 4
  Alice takes 2, sum 2
  Bob takes 5, sum 7
  Alice takes 1, sum 8
  Bob takes 3, sum 11
  the stones have run out: Bob wins
true
  counts: 1 with remainder 0, 3 with remainder 1, 0 with remainder 2
  rule: an odd number of multiples of 3, and the other counts differ by 3, more than 2
  Alice wins by opening with 1 (remainder 1)
  Alice takes 1, sum 1
  Bob takes 4, sum 5
  Alice takes 3, sum 8
  Bob takes 7, sum 15
  Bob had no safe stone, and 15 is divisible by 3: Alice wins
false
  counts: 0 with remainder 0, 0 with remainder 1, 0 with remainder 2
  rule: an even number of multiples of 3, and remainders 1 and 2 do not both occur
  there are no stones: Bob wins
";
    assert_eq!(outcome.stdout, expected);
}

#[test]
fn a_long_game_shows_its_two_ends() {
    for (length, gap) in [(21, "1 move"), (100_000, "99980 moves")] {
        // After the 1 come only 3s, so move n leaves the sum 3n - 2.
        let text = explained(&[vec![1], vec![3; length - 1]].concat());
        let (first, last) = text.split_once(&format!("  ... {gap} left out ...\n")).expect(&text);
        for (part, numbers) in [(first, 1..=10), (last, length - 9..=length)] {
            let sums = part.lines().filter_map(read_move).map(|(_, _, sum)| sum);
            assert!(sums.eq(numbers.map(|number| 3 * number as i128 - 2)), "{text}");
        }
        assert!(text.lines().count() <= 30, "{text}");
    }
}

#[test]
fn refuses_a_value_beyond_i64() {
    for value in ["9223372036854775808", "-9223372036854775809"] {
        let outcome = judge(explain(), format!("[1,\n{value}]").as_bytes());
        let message = format!("line 2: --explain takes signed 64-bit values; found '{value}'");
        assert_eq!((outcome.stdout.as_str(), outcome.error), ("", Some((1, message))));
    }
}

#[test]
fn the_first_value_beyond_i64_is_refused_whatever_follows_it() {
    let huge = "9".repeat(20);
    for rest in ["1,2", &"8".repeat(20)] {
        let outcome = judge(explain(), format!("[{huge},{rest}]").as_bytes());
        let message = format!("line 1: --explain takes signed 64-bit values; found '{huge}'");
        assert_eq!((outcome.stdout.as_str(), outcome.error), ("", Some((1, message))));
    }
}

#[test]
fn refuses_more_than_ten_million_stones() {
    let outcome = judge(explain(), format!("[{}\n1]", "1,".repeat(10_000_000)).as_bytes());
    let message = "line 2: --explain takes at most 10000000 stones; found 10000001";
    assert_eq!((outcome.stdout.as_str(), outcome.error), ("", Some((1, message.into()))));
}
