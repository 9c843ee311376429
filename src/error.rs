//! Everything that ends a run early, with its message and exit status.

use std::io::{self, Write};
use std::{collections::TryReserveError, fmt};

/// Lines and columns count from 1, in characters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub line: u64,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    Usage(String),
    Invalid { place: Place, cause: String },
    PastLimit { line: u64, limit: String },
    OutOfMemory { line: u64 },
    Read(io::Error),
    Write(io::Error),
}

impl Error {
    pub fn out_of_memory(line: u64) -> impl Fn(TryReserveError) -> Self {
        move |_| Self::OutOfMemory { line }
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Invalid { .. } | Self::PastLimit { .. } => 1,
            Self::Usage(_) | Self::OutOfMemory { .. } | Self::Read(_) | Self::Write(_) => 2,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Usage(cause) => write!(f, "{cause} (see --help)"),
            Self::Invalid { place, cause } => write!(f, "{place}: {cause}"),
            Self::PastLimit { line, limit } => write!(f, "line {line}: {limit}"),
            Self::OutOfMemory { line } => write!(f, "line {line}: out of memory"),
            Self::Read(cause) => write!(f, "cannot read the input: {cause}"),
            Self::Write(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}

/// Writes a line in one piece. If stderr fails there is nowhere left to report it.
pub fn say(mut stderr: impl Write, message: String) {
    let _ = stderr.write_all((message + "\n").as_bytes());
}
