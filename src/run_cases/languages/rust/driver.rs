//! Calls a Rust solution, through the `judged` function that the script adds to it.

mod submitted;

// The solution looks for its own modules under `crate`.
use submitted::*;

/// The solution gets this through a glob import, so one of its own takes precedence.
#[derive(Default)]
pub struct Solution;

fn main() -> ::std::io::Result<()> {
    run_cases_driver::make_calls()
}

/// Out of the reach of both globs.
mod run_cases_driver {
    use std::{env, fs, fs::File, io, io::Write};

    pub fn make_calls() -> io::Result<()> {
        let paths: Vec<_> = env::args_os().collect();
        let mut returned = File::create(&paths[2])?;
        for call in fs::read_to_string(&paths[1])?.lines() {
            let stones = call.split(' ').skip(1).flat_map(str::parse).collect();
            writeln!(returned, "{:?}", crate::judged(stones))?;
        }
        Ok(())
    }
}
