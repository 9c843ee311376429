//! From bytes to finished lists.
//!
//! `source` cuts the input into lines. `vector` tallies the plain start of a line as it
//! streams by, and `list` hands the rest to the parser of `solution.rs`.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod characters;
mod line;
mod list;
pub mod source;
pub mod strict;
mod utf16;
pub mod vector;
mod warnings;

use std::io::{Read, Write};

use crate::error::{Error, Place, Result};
use crate::solution::parse_stones;
pub use list::{List, Settings};
use source::{Flush, Source};
use warnings::Warnings;

pub struct Reader<'a> {
    settings: Settings,
    source: Source<'a>,
    scan: Option<vector::Scan>,
    pub warnings: Warnings<'a>,
    list: List,
    /// In the current line, the `[` of a list that is yet to be read.
    next_bracket: Option<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(
        input: impl Read + 'a,
        settings: Settings,
        log: &'a mut dyn Write,
        flush: Flush<'a>,
    ) -> Result<Self> {
        let source = Source::new(input, settings.strict, flush)?;
        // The vector path validates nothing, keeps nothing and knows no limit.
        let only_counts =
            matches!(settings, Settings { strict: false, stones_kept: 0, limit: None });
        let scan = vector::scan_if_supported().filter(|_| only_counts);
        let (warnings, list) = (Warnings::new(log, flush), List::default());
        Ok(Self { settings, source, scan, warnings, list, next_bracket: None })
    }

    pub fn next_list(&mut self) -> Result<Option<&List>> {
        let is_first = self.source.line().number() == 0;
        loop {
            if let Some(bracket) = self.next_bracket.take() {
                self.list.restart(self.source.line().place(bracket));
                self.read_on(bracket + 1)?;
                break;
            } else if !self.source.start_line()? {
                return is_first.then(|| self.no_list()).transpose();
            } else if let (Some(scan), [b'[', ..]) = (self.scan, self.source.peek()?) {
                self.list.restart(Place { line: self.source.line().number(), column: 1 });
                if !vector::skim(&mut self.source, scan, &mut self.list.tally)? {
                    self.finish_line()?;
                    self.read_on(0)?;
                }
                break;
            }
            self.finish_line()?;
            self.next_bracket = self.source.line().bracket();
            if self.next_bracket.is_none() && !self.source.line().text().iter().all(is_space) {
                self.warnings.skipped(self.source.line())?;
            }
        }
        Ok(Some(&self.list))
    }

    /// Reads the rest of the list, from this index of the line.
    fn read_on(&mut self, from: usize) -> Result<()> {
        let mut stop = self.list.read(self.source.line(), from, &self.settings)?;
        while stop == self.source.line().text().len() {
            if !self.next_line_goes_on()? {
                return self.warnings.never_closed(self.list.start);
            }
            stop = self.list.read(self.source.line(), 0, &self.settings)?;
        }
        let line = self.source.line();
        let [b']', rest @ ..] = &line.text()[stop..] else {
            return self.warnings.unexpected(line, stop);
        };
        // As in `2], [3]`, a line that closes an earlier line's list may start another.
        let next = rest.iter().find(|byte| !is_space(byte) && **byte != b',');
        if self.list.start.line < line.number() && next == Some(&b'[') {
            self.next_bracket = line.bracket();
        } else if let Some(at) = rest.iter().position(|byte| matches!(byte, b'0'..=b'9' | b'[')) {
            self.warnings.after_list(line, stop + 1 + at)?;
        }
        Ok(())
    }

    /// Moves on to the next line, and returns whether it belongs to the open list.
    fn next_line_goes_on(&mut self) -> Result<bool> {
        if !self.source.start_line()? {
            return Ok(false);
        }
        self.finish_line()?;
        let line = self.source.line();
        let bracket = line.bracket();
        let starts_new_list = bracket.is_some() && !closes_open_list(line.text());
        if starts_new_list {
            self.next_bracket = bracket;
        }
        Ok(!starts_new_list)
    }

    fn finish_line(&mut self) -> Result<()> {
        self.source.finish_line()?;
        if self.settings.strict {
            let line = self.source.line();
            strict::check(line.number(), line.text())?;
        }
        Ok(())
    }

    fn no_list(&mut self) -> Result<&List> {
        if self.settings.strict {
            let cause = "the input has no list".into();
            return Err(Error::Invalid { place: Place::START, cause });
        }
        self.warnings.no_list().map(|()| &self.list)
    }
}

/// Whether a line holds only stones and separators up to a `]`.
fn closes_open_list(text: &[u8]) -> bool {
    let stop = parse_stones(text, |_| ());
    text.get(stop) == Some(&b']')
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
