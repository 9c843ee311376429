//! The loop (read, decide, print) and the exit status.

#![deny(unsafe_code)]

mod error;
mod game;
mod options;
mod read;
#[clippy::msrv = "1.38"]
#[allow(dead_code)] // Its `main` runs only where the file is pasted.
mod solution;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::{cell::RefCell, env, hint::black_box, process::ExitCode};

use error::{say, Error, Result};
use options::{Options, Request};
use read::{List, Reader};

static VERDICTS: [&[u8]; 2] = [b"false\n", b"true\n"];

fn judge(options: Options, input: impl Read, out: impl Write, mut log: impl Write) -> Result<()> {
    let output = RefCell::new(BufWriter::with_capacity(1 << 16, out));
    let flush = || output.borrow_mut().flush().map_err(Error::Write);
    let mut reader = Reader::new(input, options.reading(), &mut log, &flush)?;
    let mut answer_all = || {
        while let Some(list) = reader.next_list()? {
            answer(list, options, &mut *output.borrow_mut()).map_err(Error::Write)?;
        }
        Ok(())
    };
    let result = answer_all();
    flush()?; // The verdicts before a refusal still count.
    reader.warnings.finish();
    result
}

fn answer(list: &List, options: Options, output: &mut impl Write) -> io::Result<()> {
    let alice_wins = options.solver.alice_wins(list.tally);
    // Hiding the index keeps the compiler from a branch, which no processor could predict.
    output.write_all(VERDICTS[usize::from(black_box(alice_wins))])?;
    if options.explain {
        game::explain::write(output, list.tally, &list.stones, alice_wins)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Write(cause)) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            say(io::stderr(), format!("error: {error}"));
            ExitCode::from(error.exit_status())
        }
    }
}

fn run() -> Result<()> {
    let mut output = direct(io::stdout()).map_err(Error::Write)?;
    let options = match options::parse(env::args_os().skip(1))? {
        Request::Print(text) => return output.write_all(text.as_bytes()).map_err(Error::Write),
        Request::Judge(options) => options,
    };
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        say(io::stderr(), format!("Type a list such as [2,1] and press Enter; {end} ends."));
    }
    judge(options, direct(io::stdin()).map_err(Error::Read)?, output, io::stderr())
}

/// The stream as a plain file, so that one opened the wrong way round (`0>file`, `1<file`)
/// is an error. std's own handles would take it for an empty input or a finished write.
#[cfg(unix)]
fn direct(stream: impl std::os::fd::AsFd) -> io::Result<std::fs::File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(not(unix))]
fn direct<Stream>(stream: Stream) -> io::Result<Stream> {
    Ok(stream)
}
