//! Tests that start the binary, the pasted program and the script as users do.
//! They are a crate of their own, because only such a crate is given the built binary.

#![cfg(unix)]

mod binary;
mod pasted;
mod run_cases;
mod support;
mod tools;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tools::{has, has_working};

const BINARY: &str = env!("CARGO_BIN_EXE_stone-game-ix");

#[derive(Debug)]
pub struct Finished {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Finished {
    fn all(&self) -> (Option<i32>, &str, &str) {
        (self.status, &self.stdout, &self.stderr)
    }
}

fn finish(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    Finished {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs a shell command line in which `"$0"` is `program`.
fn shell(program: impl AsRef<Path>, line: &str) -> Finished {
    finish(Command::new("bash").args(["-c", line]).arg(program.as_ref()))
}

/// Where the shell finds a tool.
fn locate(tool: &str) -> Option<PathBuf> {
    let run = shell(tool, r#"type -P "$0""#);
    (run.status == Some(0)).then(|| run.stdout.trim_end().into())
}

/// Runs a shell command line on a pseudo-terminal, with util-linux's `script`.
/// That can lose the end of its input, so it is given up on after two minutes.
#[cfg(target_os = "linux")]
fn on_terminal(line: &str) -> Command {
    let mut command = Command::new("timeout");
    command.args(["--kill-after=5", "120", "script", "-qec", line, "/dev/null"]);
    command.env("SHELL", "/bin/sh").env("TERM", "xterm");
    command
}

/// An empty folder for one test, with a space in its path.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("test {name}"));
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn write(path: PathBuf, text: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
}
