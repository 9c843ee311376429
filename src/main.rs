//! Wiring: arguments and standard streams in, exit status out.

#![deny(unsafe_code)]

mod diagnose;
mod error;
mod game;
mod input;
mod judge;
mod line;
mod list;
mod options;
mod simd;
#[clippy::msrv = "1.38"]
#[allow(dead_code)] // Its `main` runs only where the file is pasted.
mod solution;
mod strict;
#[cfg(test)]
mod tests;
mod text;
mod utf16;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::{env, process::ExitCode};

use error::Error;
use options::Request;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Write(cause)) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            diagnose::say(io::stderr(), format!("error: {error}"));
            ExitCode::from(error.exit_status())
        }
    }
}

fn run() -> Result<(), Error> {
    let mut output = direct(io::stdout()).map_err(Error::Write)?;
    match options::parse(env::args_os().skip(1))? {
        Request::Print(text) => output.write_all(text.as_bytes()).map_err(Error::Write),
        Request::Judge(options) => {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                diagnose::say(
                    io::stderr(),
                    format!("Type a list such as [2,1] and press Enter; {end} ends."),
                );
            }
            let input = direct(io::stdin()).map_err(Error::Read)?;
            judge::run(options, input, output, io::stderr())
        }
    }
}

/// The stream as a plain file: std's own handles pass off a bad descriptor as success.
#[cfg(unix)]
fn direct(stream: impl std::os::fd::AsFd) -> io::Result<std::fs::File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(not(unix))]
fn direct<Stream>(stream: Stream) -> io::Result<Stream> {
    Ok(stream)
}
