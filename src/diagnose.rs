//! Warnings: each piece of input that is dropped is reported.

use std::{fmt, io::Write};

use crate::line::{Line, Place};
use crate::text::quote;

const MAX_SHOWN: u64 = 20;

/// An index is one into `Line::folded`.
pub enum Warning<'a> {
    Unexpected(&'a Line<'a>, usize),
    AfterList(&'a Line<'a>, usize),
    Skipped(&'a Line<'a>),
    NeverClosed(Place),
    NoList,
}

impl fmt::Display for Warning<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const IGNORED: &str = "the rest of the line is ignored";
        match *self {
            Self::Unexpected(line, at) => {
                write!(f, "{}: unexpected {}; {IGNORED}", line.place(at), line.found(at))
            }
            Self::AfterList(line, at) => {
                write!(f, "{}: {} after the closing ']'; {IGNORED}", line.place(at), line.found(at))
            }
            Self::Skipped(line) => {
                write!(f, "{}: no '[' in {}; the line is skipped", line.place(0), quote(line.typed))
            }
            Self::NeverClosed(place) => {
                write!(f, "{place}: '[' is never closed; the verdict is that of the stones read")
            }
            Self::NoList => write!(f, "{}: the input has no list; it is read as []", Place::START),
        }
    }
}

pub struct Warnings<W> {
    sink: W,
    count: u64,
}

impl<W: Write> Warnings<W> {
    pub fn new(sink: W) -> Self {
        Self { sink, count: 0 }
    }

    pub fn shows_next(&self) -> bool {
        self.count < MAX_SHOWN
    }

    pub fn add(&mut self, warning: Warning) {
        if self.shows_next() {
            say(&mut self.sink, format!("warning: {warning}"));
        }
        self.count += 1;
    }

    pub fn finish(self) {
        if self.count > MAX_SHOWN {
            say(self.sink, format!("warning: {} more not shown", self.count - MAX_SHOWN));
        }
    }
}

/// Writes a line in one piece. If stderr fails there is nowhere left to report it.
pub fn say(mut stderr: impl Write, message: String) {
    let _ = stderr.write_all((message + "\n").as_bytes());
}
