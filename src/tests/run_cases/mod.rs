//! `run_cases.sh`, run as a caller would, with a file of tests for each topic.

mod c_and_cpp_drivers;
mod cases;
mod command;
mod compilers;
mod environment;
mod finding;
mod finding_c;
mod hints;
mod languages;
mod leetcode;
mod loading;
mod process;
mod regression;
mod report;
mod shapes;
mod structure;
mod sweep;

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

use crate::support::PROJECT;
use crate::{finish, has, has_working, locate, scratch, write, Finished, BINARY};

/// A caller's directory, with the cases `a` (true) and `b` (false) in `pairs/`.
pub struct Caller(pub PathBuf);

impl Caller {
    pub fn new(name: &str) -> Self {
        let folder = scratch(name);
        fs::create_dir(folder.join("tmp")).unwrap();
        for (file, text) in
            [("a.in", "[2,1]\n"), ("a.out", "true\n"), ("b.in", "[2]\n"), ("b.out", "false\n")]
        {
            write(folder.join("pairs").join(file), text);
        }
        Self(folder)
    }

    /// The time limit is one that no busy machine reaches; `args` may set another.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(script());
        command.args(["--time-limit", "60"]).args(args).current_dir(&self.0);
        command.env("TMPDIR", self.0.join("tmp")).env("BINARY", BINARY);
        command
    }

    pub fn run(&self, args: &[&str]) -> Finished {
        self.finish(&mut self.command(args))
    }

    /// Runs a shell line on `pairs/`.
    pub fn check(&self, solution: &str) -> Finished {
        self.run(&["--cases", "pairs", "sh", "-c", solution])
    }

    /// Saves a solution file, and runs it on `pairs/`.
    pub fn check_file(&self, name: &str, source: &str) -> Finished {
        fs::write(self.0.join(name), source).unwrap();
        self.run(&["--cases", "pairs", "--", name])
    }

    /// The same, with a tool that refuses one option, as an older version of it does.
    pub fn check_file_without(
        &self,
        tool: &str,
        option: &str,
        name: &str,
        source: &str,
    ) -> Finished {
        write(self.0.join(name), source);
        let refusal = format!("echo error: {option} is unknown >&2; exit 1");
        let mut command = self.command(&["--cases=pairs", name]);
        self.intercept(&mut command, tool, option, &refusal);
        self.finish(&mut command)
    }

    /// Saves a solution file, and runs it on the project's cases and the sweep.
    pub fn submit(&self, name: &str, source: &str) -> Finished {
        fs::write(self.0.join(name), source).unwrap();
        self.run(&[name])
    }

    /// Has `command` find this shell line in place of a tool.
    pub fn shadow(&self, command: &mut Command, tool: &str, line: &str) {
        let folder = self.0.join("shadows");
        write(folder.join(tool), format!("#!/bin/sh\n{line}\n"));
        command.env("PATH", format!("{}:{}", folder.display(), env::var("PATH").unwrap()));
    }

    /// Shadows a tool with one that first runs `action` if its arguments contain `option`.
    pub fn intercept(&self, command: &mut Command, tool: &str, option: &str, action: &str) {
        let real = locate(tool).unwrap();
        let wrapper =
            format!(r#"case $* in *{option}*) {action}; esac; exec '{}' "$@""#, real.display());
        self.shadow(command, tool, &wrapper);
    }

    /// Leaves `command` only the standard tools that the script uses: no language at all.
    pub fn without_languages(&self, command: &mut Command) {
        let tools =
            "awk bash cat cmp cut diff dirname env find grep head mkdir mkfifo mktemp mv paste \
                     rm sed sh sleep sort tail tr wc";
        let folder = self.0.join("tools");
        fs::create_dir_all(&folder).unwrap();
        for tool in tools.split(' ').filter(|tool| !folder.join(tool).exists()) {
            symlink(locate(tool).unwrap(), folder.join(tool)).unwrap();
        }
        command.env("PATH", folder);
    }

    /// Times are replaced by `T`.
    pub fn finish(&self, command: &mut Command) -> Finished {
        let mut run = finish(command);
        self.assert_no_temporary_files();
        run.stdout = run.stdout.lines().map(|line| without_time(line) + "\n").collect();
        run
    }

    pub fn assert_no_temporary_files(&self) {
        assert_eq!(fs::read_dir(self.0.join("tmp")).unwrap().count(), 0);
    }
}

fn script() -> PathBuf {
    Path::new(PROJECT).join("run_cases.sh")
}

fn has_go() -> bool {
    has_working("Go 1.21 or later", "go -C / list slices")
}

/// Early versions that strip types do not give the line of a syntax error.
fn has_typescript() -> bool {
    has_working("Node.js 22.18 or later", "node -e 'process.exit(+!process.features.typescript)'")
}

fn without_time(line: &str) -> String {
    match line.split_once(' ') {
        Some((verdict @ ("AC" | "WA" | "RE" | "TLE"), rest)) => {
            let (seconds, name) = rest.trim_start().split_once("s  ").unwrap();
            assert!(seconds.parse::<f64>().is_ok(), "{line}");
            format!("{verdict} T {name}")
        }
        _ => line.into(),
    }
}

pub const BOTH_PASS: (Option<i32>, &str, &str) =
    (Some(0), "AC T a\nAC T b\n2 passed, 0 failed\n", "");

#[test]
fn help_names_every_option() {
    let run = finish(Command::new(script()).arg("--help"));
    assert_eq!(run.status, Some(0));
    for option in ["env ./FILE", "--cases DIR", "--sweep N", "--time-limit SECONDS", "NO_COLOR"] {
        assert!(run.stdout.contains(option), "{option}");
    }
}

#[test]
fn a_run_that_cannot_start_is_one_error_and_status_2() {
    let caller = Caller::new("cannot start");
    write(caller.0.join("no-out/a.in"), "[1]");
    write(caller.0.join("no-in/a.out"), "false");
    write(caller.0.join("empty/notes.txt"), "");
    write(caller.0.join("orphan"), "#!/no/such/interpreter\n");
    write(caller.0.join("stray"), "#!/usr/bin/env no-such-interpreter\n");
    write(caller.0.join("mine.kt"), "fun main() {}\n");
    write(caller.0.join("mine.py"), "");
    write(caller.0.join("wide.py"), b"\xff\xfed\0e\0f\0");
    for (args, message) in [
        (
            "--cases no-out true",
            "'no-out/a.in' is half of a pair; it needs 'no-out/a.out' or 'no-out/a.ans'",
        ),
        ("--cases no-in true", "'no-in/a.out' is half of a pair; it needs 'no-in/a.in'"),
        ("--cases empty true", "no cases in 'empty'; a case is NAME.in with NAME.out or NAME.ans"),
        ("--cases missing true", "--cases takes a folder; found 'missing'"),
        ("--cases", "--cases takes a folder; found ''"),
        ("--time-limit 0.0", "--time-limit takes seconds above 0; found '0.0'"),
        ("--time-limit 1s", "--time-limit takes seconds above 0; found '1s'"),
        ("--sweep 0 true", "--sweep takes 1 to 100000; found '0'"),
        ("--sweep 3 --cases pairs true", "--sweep replaces the cases"),
        ("--fast", "unknown option '--fast' (see --help)"),
        ("no-such-command", "cannot start 'no-such-command': not found"),
        ("./pairs", "cannot start './pairs': not an executable file"),
        ("orphan", "cannot start 'orphan': not on PATH; try './orphan'"),
        ("./orphan", "cannot start './orphan': "),
        ("./stray", "cannot start './stray': "),
        ("./mine.kt", "cannot start './mine.kt': a solution file ends in one of "),
        (
            "mine.py --sweep 3",
            "found '--sweep' after the file; give one file at a time, and options go first",
        ),
        ("mine.py wide.py", "found 'wide.py' after the file; give one file at a time"),
        ("wide.py", "'wide.py' has NUL bytes, as UTF-16 does; save it as UTF-8"),
    ] {
        let run = caller.run(&args.split(' ').collect::<Vec<_>>());
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{args}");
        assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
        assert!(run.stderr.starts_with(&format!("error: {message}")), "{run:?}");
    }
}

#[test]
fn a_file_with_another_ending_is_told_the_known_ones() {
    let caller = Caller::new("other ending");
    fs::write(caller.0.join("solution.txt"), "").unwrap();
    write(caller.0.join("solution.hpp"), ""); // Executable, as every file is on some drives.
    let advice = "a solution file ends in one of .c .cc .cpp .go .java .js .py .rs .ts; \
                  for another language, give the command that runs it\n";
    for file in ["solution.txt", "solution.hpp", "./solution.hpp"] {
        let run = caller.run(&[file]);
        assert!(run.status == Some(2) && run.stderr.ends_with(advice), "{run:?}");
    }
}

#[test]
fn it_runs_the_same_when_started_with_sh() {
    if !has(&["dash"]) {
        return;
    }
    for shell in ["dash", "bash"] {
        let caller = Caller::new(&format!("{shell} as sh"));
        let sh = caller.0.join("sh"); // Under this name, bash is in POSIX mode.
        symlink(locate(shell).unwrap(), &sh).unwrap();
        // Only outside that mode does it read BASH_ENV.
        write(caller.0.join("startup"), "echo >plain");
        let mut command = Command::new(sh);
        command.arg(script()).args(["--time-limit=60", "--cases=pairs", BINARY]);
        command.current_dir(&caller.0).env("BASH_ENV", "./startup");
        assert_eq!(caller.finish(&mut command).all(), BOTH_PASS, "{shell}");
        assert!(caller.0.join("plain").exists(), "{shell}");
    }
}

#[test]
fn a_copy_without_its_parts_says_so() {
    let caller = Caller::new("no parts");
    fs::copy(script(), caller.0.join("copy.sh")).unwrap();
    let run = finish(Command::new("bash").arg("copy.sh").current_dir(&caller.0));
    assert_eq!((run.status, run.stderr.lines().count()), (Some(2), 1), "{run:?}");
    assert!(run.stderr.starts_with("error: src/run_cases is missing;"), "{run:?}");
}
