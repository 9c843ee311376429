//! The loop: read, decide, print.

use std::io::{BufWriter, Read, Write};
use std::mem;

use crate::diagnose::{Warning, Warnings};
use crate::error::Error;
use crate::input::Lines;
use crate::line::{Line, Place};
use crate::list::List;
use crate::options::Options;
use crate::{game::explain, simd, solution, strict};

pub fn run(
    options: Options,
    input: impl Read,
    output: impl Write,
    stderr: impl Write,
) -> Result<(), Error> {
    let lines = if options.strict { Lines::exact(input) } else { Lines::as_saved(input)? };
    let mut judge = Judge {
        options,
        output: BufWriter::with_capacity(1 << 16, output),
        warnings: Warnings::new(stderr),
        list: List::new(options),
        open_since: None,
        saw_list: false,
    };
    let result = judge.read_all(lines);
    // The verdicts before a refusal still count.
    judge.flush()?;
    judge.warnings.finish();
    result
}

struct Judge<W: Write, E> {
    options: Options,
    output: BufWriter<W>,
    warnings: Warnings<E>,
    list: List,
    /// The `[` of a list that has outrun its line.
    open_since: Option<Place>,
    saw_list: bool,
}

impl<W: Write, E: Write> Judge<W, E> {
    fn read_all(&mut self, mut lines: Lines) -> Result<(), Error> {
        while lines.refill()? {
            loop {
                self.read_plain_lines(&mut lines)?;
                let Some((number, text)) = lines.take() else { break };
                if self.options.strict {
                    strict::check(number, text)?;
                }
                self.read_line(&Line::new(number, text)?)?;
            }
            // The next read may wait on someone who is waiting for these.
            self.flush()?;
        }
        self.end_unclosed_list()?;
        if self.saw_list {
            Ok(())
        } else if self.options.strict {
            Err(Error::Invalid { place: Place::START, cause: "the input has no list".into() })
        } else {
            self.warn(Warning::NoList)?;
            self.end_list()
        }
    }

    /// Answers lines straight from the buffer until the vector path declines one.
    fn read_plain_lines(&mut self, lines: &mut Lines) -> Result<(), Error> {
        // Every flag needs more of a list than its tally and the rule.
        if !self.options.strict && self.options.limit().is_none() && self.open_since.is_none() {
            while let Some((tally, length)) = simd::plain_line(lines.waiting()) {
                lines.skip(length);
                self.print_verdict(solution::alice_wins(tally))?;
            }
        }
        Ok(())
    }

    fn read_line(&mut self, line: &Line) -> Result<(), Error> {
        let text = &line.folded[..];
        let bracket = text.iter().position(|&byte| byte == b'[');
        if bracket.is_some() {
            self.end_unclosed_list()?;
        } else if self.open_since.is_none() {
            let is_blank = text.iter().all(|byte| matches!(byte, b' ' | b'\t'..=b'\r'));
            return if is_blank { Ok(()) } else { self.warn(Warning::Skipped(line)) };
        }
        let stop = self.list.read(line, bracket.map_or(0, |at| at + 1))?;
        match &text[stop..] {
            [] => {
                self.open_since = self.open_since.or(bracket.map(|at| line.place(at)));
                return Ok(());
            }
            [b']', rest @ ..] => {
                if let Some(at) = rest.iter().position(|byte| matches!(byte, b'0'..=b'9' | b'[')) {
                    self.warn(Warning::AfterList(line, stop + 1 + at))?;
                }
            }
            _ => self.warn(Warning::Unexpected(line, stop))?,
        }
        self.end_list()
    }

    fn end_unclosed_list(&mut self) -> Result<(), Error> {
        let Some(bracket) = self.open_since else { return Ok(()) };
        self.warn(Warning::NeverClosed(bracket))?;
        self.end_list()
    }

    fn end_list(&mut self) -> Result<(), Error> {
        let list = mem::replace(&mut self.list, List::new(self.options));
        self.open_since = None;
        let verdict = self.options.solver.alice_wins(list.tally);
        self.print_verdict(verdict)?;
        if self.options.explain {
            explain::write(&mut self.output, list.tally, &list.stones, verdict)
                .map_err(Error::Write)?;
        }
        Ok(())
    }

    fn print_verdict(&mut self, alice_wins: bool) -> Result<(), Error> {
        self.saw_list = true;
        let verdict = if alice_wins { "true\n" } else { "false\n" };
        self.output.write_all(verdict.as_bytes()).map_err(Error::Write)
    }

    fn warn(&mut self, warning: Warning) -> Result<(), Error> {
        if self.warnings.shows_next() {
            self.flush()?; // Keeps the two streams in order on a terminal.
        }
        self.warnings.add(warning);
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.output.flush().map_err(Error::Write)
    }
}
