//! The baseline: `str::split` and `str::parse`, with no care for odd input.

use std::io::{stdin, stdout, BufWriter, Write};

fn main() {
    let mut verdicts = BufWriter::new(stdout());
    for line in stdin().lines().map(Result::unwrap) {
        let mut tally = [0_u32; 3];
        let items = line[1..line.len() - 1].split(',').map(str::trim_start);
        for stone in items.map(|item| item.parse::<i32>().unwrap()) {
            tally[stone.rem_euclid(3) as usize] += 1;
        }
        let [zeros, ones, twos] = tally;
        let wins = if zeros % 2 == 1 { ones.abs_diff(twos) >= 3 } else { ones.min(twos) >= 1 };
        writeln!(verdicts, "{wins}").unwrap();
    }
    verdicts.flush().unwrap();
}
