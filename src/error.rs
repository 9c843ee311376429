//! Everything that ends a run early, with its message and exit status.

use std::{collections::TryReserveError, fmt, io};

use crate::line::Place;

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
