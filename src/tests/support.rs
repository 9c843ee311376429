//! Shared by both test crates and the benchmark.

#![allow(dead_code)] // None of the three uses all of it.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fs, thread};

pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

/// Writes to stderr itself: the test runner hides `eprintln!` unless the test fails.
pub fn say_skipped(reason: &str) {
    let line = format!("skipped: {}: {reason}\n", thread::current().name().unwrap_or("a test"));
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// Whether the processor has what the vector path needs. If not, the test says that it skipped.
pub fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        return true;
    }
    say_skipped("the processor has no AVX2");
    false
}

/// A seeded linear congruential generator, with Knuth's MMIX constants.
pub struct Random(pub u64);

impl Random {
    pub fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        range.start() + (self.0 >> 32) as i64 % (range.end() - range.start() + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() as i64 - 1) as usize]
    }

    /// Stones within the problem's limits.
    pub fn stones(&mut self, count: RangeInclusive<i64>) -> Vec<i64> {
        (0..self.within(count)).map(|_| self.within(1..=10_000)).collect()
    }
}

pub const ONLY_25_PAIRS: &str =
    "cases/ holds exactly the 25 pairs; put others in a folder of your own, for --cases";

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub stones: Vec<i64>,
    pub alice_wins: bool,
}

pub fn cases() -> Vec<Case> {
    let folder = fs::read_dir(Path::new(PROJECT).join("cases")).unwrap();
    let mut inputs: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    inputs.sort();
    assert_eq!(inputs.len(), 25, "{ONLY_25_PAIRS}");
    inputs.into_iter().map(read_case).collect()
}

fn read_case(input: PathBuf) -> Case {
    let answer = fs::read_to_string(input.with_extension("out")).unwrap();
    Case {
        name: input.file_stem().unwrap().to_str().unwrap().into(),
        stones: values(&fs::read_to_string(&input).unwrap()),
        alice_wins: answer.strip_suffix('\n').unwrap().parse().unwrap(),
        input,
    }
}

/// Reads `[a,b,c]` without the product's parser.
pub fn values(list: &str) -> Vec<i64> {
    let items = list.trim().trim_start_matches('[').trim_end_matches(']').split(',');
    items.map(|item| item.parse().unwrap()).collect()
}

/// By arithmetic on the values, where the product sums digits.
pub fn tally_of(stones: &[i64]) -> [u64; 3] {
    [0, 1, 2].map(|class| stones.iter().filter(|stone| stone.rem_euclid(3) == class).count() as u64)
}

pub fn list_line(stones: &[i64]) -> String {
    format!("{stones:?}\n").replace(' ', "")
}
