//! Flags and help.

use std::ffi::OsString;

use crate::error::{Error, Result};
use crate::game::{brute, explain, table, Solver};
use crate::read::strict::{MAX_STONES, MAX_VALUE};
use crate::read::{characters::quote, source::MAX_LINE_MIB, Settings};

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub solver: Solver,
    pub strict: bool,
    pub explain: bool,
}

impl Options {
    pub fn reading(self) -> Settings {
        let limit = match self.solver {
            Solver::Brute => Some(("--solver brute", brute::MAX_STONES)),
            Solver::Table => Some(("--solver table", table::MAX_STONES)),
            Solver::Counting => self.explain.then_some(("--explain", explain::MAX_STONES)),
        };
        let stones_kept = if self.explain { explain::MAX_STONES } else { 0 };
        Settings { strict: self.strict, stones_kept, limit }
    }
}

pub enum Request {
    Judge(Options),
    Print(String),
}

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Request> {
    let mut args = args.map(|arg| arg.to_string_lossy().into_owned());
    let mut options = Options::default();
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "-h" | "--help" => return Ok(Request::Print(help())),
            "-V" | "--version" => return Ok(Request::Print(VERSION.into())),
            "--explain" => options.explain = true,
            "--strict" => options.strict = true,
            "--solver" => options.solver = solver(args.next().as_deref())?,
            _ => match arg.strip_prefix("--solver=") {
                Some(name) => options.solver = solver(Some(name))?,
                None => return Err(unexpected(&arg)),
            },
        }
    }
    Ok(Request::Judge(options))
}

fn solver(name: Option<&str>) -> Result<Solver> {
    match name {
        Some("counting") => Ok(Solver::Counting),
        Some("table") => Ok(Solver::Table),
        Some("brute") => Ok(Solver::Brute),
        _ => {
            let found = name.map_or("nothing".into(), |name| quote(name.as_bytes()));
            Err(Error::Usage(format!("--solver takes counting, table or brute; found {found}")))
        }
    }
}

fn unexpected(arg: &str) -> Error {
    let found = quote(arg.as_bytes());
    Error::Usage(if arg.starts_with('-') && arg != "-" {
        format!("unknown option {found}")
    } else {
        format!("unexpected argument {found}; lists come from stdin: stone-game-ix < FILE")
    })
}

const VERSION: &str = concat!("stone-game-ix ", env!("CARGO_PKG_VERSION"), "\n");

fn help() -> String {
    let (explained, searched, tried) = (explain::MAX_STONES, table::MAX_STONES, brute::MAX_STONES);
    format!(
        "\
Prints true for each [a,b,c] list on stdin that Alice wins, else false.

Usage: stone-game-ix [OPTIONS] < FILE

  --explain      After each verdict, show why, with a game of perfect play;
                 up to {explained} stones, each within a signed 64-bit integer
  --strict       Validate a test file: ASCII, LF or CRLF, and each line blank or
                 one JSON array of 1 to {MAX_STONES} integers from 1 to {MAX_VALUE}
  --solver NAME  How to decide:
      counting   by the O(n) rule, at any size (the default)
      table      by deciding every position; up to {searched} stones
      brute      by trying every stone left; up to {tried} stones
  -h, --help     Print this help
  -V, --version  Print the version

A line may be up to {MAX_LINE_MIB} MiB long.
Exit status: 0 done, 1 input refused, 2 wrong usage or an I/O error.
"
    )
}
