//! What the reader says of input that it drops. An index is one into `Line::text`.

use std::io::Write;

use super::{line::Line, source::Flush};
use crate::error::{say, Place, Result};

const MAX_SHOWN: u64 = 20;
const IGNORED: &str = "the rest of the line is ignored";

pub struct Warnings<'a> {
    log: &'a mut dyn Write,
    flush: Flush<'a>,
    count: u64,
}

impl<'a> Warnings<'a> {
    pub fn new(log: &'a mut dyn Write, flush: Flush<'a>) -> Self {
        Self { log, flush, count: 0 }
    }

    pub fn unexpected(&mut self, line: &Line, at: usize) -> Result<()> {
        self.add(|| format!("{}: unexpected {}; {IGNORED}", line.place(at), line.found(at)))
    }

    pub fn after_list(&mut self, line: &Line, at: usize) -> Result<()> {
        let found = || format!("{}: {}", line.place(at), line.found(at));
        self.add(|| format!("{} after the closing ']'; {IGNORED}", found()))
    }

    pub fn skipped(&mut self, line: &Line) -> Result<()> {
        let found = || format!("{}: no '[' in {}", line.place(0), line.quoted());
        self.add(|| format!("{}; the line is skipped", found()))
    }

    pub fn never_closed(&mut self, place: Place) -> Result<()> {
        self.add(|| format!("{place}: '[' is never closed; the verdict is that of the stones read"))
    }

    pub fn no_list(&mut self) -> Result<()> {
        self.add(|| format!("{}: the input has no list; it is read as []", Place::START))
    }

    fn add(&mut self, message: impl Fn() -> String) -> Result<()> {
        self.count += 1;
        if self.count <= MAX_SHOWN {
            (self.flush)()?;
            say(&mut self.log, format!("warning: {}", message()));
        }
        Ok(())
    }

    pub fn finish(self) {
        if self.count > MAX_SHOWN {
            say(self.log, format!("warning: {} more not shown", self.count - MAX_SHOWN));
        }
    }
}
