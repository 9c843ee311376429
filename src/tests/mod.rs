//! Tests that run in memory. Those that start a process are under `process.rs`.

mod cases;
mod game;
mod read;
mod support;
mod wrong_solutions;

use std::io::{self, Read};

use crate::options::Options;

#[derive(Debug, PartialEq)]
struct Outcome {
    stdout: String,
    stderr: String,
    /// The exit status and message of an early end.
    error: Option<(u8, String)>,
}

fn judge(options: Options, input: impl Read) -> Outcome {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let result = crate::judge(options, input, &mut stdout, &mut stderr);
    Outcome {
        stdout: String::from_utf8(stdout).unwrap(),
        stderr: String::from_utf8(stderr).unwrap(),
        error: result.err().map(|error| (error.exit_status(), error.to_string())),
    }
}

/// Judges `input`, and requires the same outcome when it arrives in pieces of any size.
fn judge_in_pieces(options: Options, input: &[u8]) -> Outcome {
    let whole = judge(options, input);
    for size in 1..input.len() {
        let pieces = judge(options, Pieces { rest: input, size, interrupted: false });
        assert_eq!(pieces, whole, "{} in pieces of {size}", input.escape_ascii());
    }
    whole
}

/// Hands out `size` bytes a read, and has every other read interrupted by a signal.
struct Pieces<'a> {
    rest: &'a [u8],
    size: usize,
    interrupted: bool,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupted = !self.interrupted;
        if self.interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        Read::take(&mut self.rest, self.size as u64).read(buffer)
    }
}
