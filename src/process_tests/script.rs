//! `run_cases.sh`: its options, verdicts and reports.

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

use crate::support::PROJECT;
use crate::{finish, scratch, write, Finished, BINARY};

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

fn without_time(line: &str) -> String {
    match line.split_once(' ') {
        Some((verdict @ ("AC" | "WA" | "RE" | "TLE"), rest)) => {
            let (seconds, name) = rest.trim_start().split_once("s  ").unwrap();
            assert!(seconds.replace(',', ".").parse::<f64>().is_ok(), "{line}");
            format!("{verdict} T {name}")
        }
        _ => line.into(),
    }
}

pub const BOTH_PASS: (Option<i32>, &str, &str) =
    (Some(0), "AC T a\nAC T b\n2 passed, 0 failed\n", "");

#[test]
fn the_binary_passes_the_25_cases() {
    let run = Caller::new("25 cases").run(&[]);
    assert_eq!((run.status, run.stdout.lines().count()), (Some(0), 26), "{run:?}");
    assert!(run.stdout.ends_with("\n25 passed, 0 failed\n"), "{run:?}");
}

#[test]
fn it_finds_its_project_through_a_link_and_its_binary_in_any_target_folder() {
    let caller = Caller::new("moved");
    let project = caller.0.join("a project");
    write(
        project.join("Cargo.toml"),
        "[package]\nname = 'stand-in'\nedition = '2021'\nversion = '0.1.0'\n[workspace]",
    );
    write(project.join("src/main.rs"), include_str!("../solution.rs"));
    fs::copy(script(), project.join("run_cases.sh")).unwrap();
    std::os::unix::fs::symlink(
        Path::new(PROJECT).join("src/run_cases"),
        project.join("src/run_cases"),
    )
    .unwrap();
    fs::rename(caller.0.join("pairs"), project.join("cases")).unwrap();
    std::os::unix::fs::symlink("a project/run_cases.sh", caller.0.join("link")).unwrap();

    let mut command = Command::new("bash");
    command.args(["link", "--time-limit=60"]).current_dir(&caller.0);
    command.env("CARGO_TARGET_DIR", r#"built "here""#);
    assert_eq!(caller.finish(&mut command).all(), BOTH_PASS);

    write(project.join("src/main.rs"), "not Rust");
    let broken = caller.finish(&mut command);
    assert_eq!((broken.status, broken.stdout.as_str()), (Some(2), ""));
    assert!(broken.stderr.ends_with("error: the build failed\n"), "{broken:?}");
}

#[test]
fn a_command_is_relative_to_the_caller_and_needs_no_rust() {
    let caller = Caller::new("relative");
    write(caller.0.join("my solution"), r#"[ "$1" = '--cases $x *' ] && exec "$BINARY""#);
    let mut command = caller.command(&["--cases=pairs", "--", "sh", "my solution", "--cases $x *"]);
    assert_eq!(caller.finish(command.env("PATH", "/usr/bin:/bin")).all(), BOTH_PASS);
}

#[test]
fn line_ends_do_not_fail_a_case() {
    let caller = Caller::new("line ends");
    write(caller.0.join("pairs/a.out"), "true");
    write(caller.0.join("pairs/b.out"), "false\r\n");
    for format in [r"%s\r\n", r"%s\n", "%s"] {
        assert_eq!(caller.check(&format!(r#"printf '{format}' "$("$BINARY")""#)).all(), BOTH_PASS);
    }
}

#[test]
fn a_wrong_answer_shows_input_diff_and_stderr_cut_short() {
    let run = Caller::new("wrong").check(r"echo true; printf '\033[2J%0200d\n' 0 >&2; seq 9 >&2");
    let expected = format!(
        "\
AC T a
WA T b
    input:
      [2]
    diff (< expected, > got):
      1c1
      < false
      ---
      > true
    stderr:
      ?[2J{}...
      1
      2
      3
      ...
      9
1 passed, 1 failed
",
        "0".repeat(93)
    );
    assert_eq!(run.all(), (Some(1), &*expected, ""));
}

#[test]
fn only_three_failures_get_details_and_stdin_may_go_unread() {
    let run = Caller::new("unread").run(&["echo", "true"]);
    assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
    assert_eq!(run.stdout.matches("    input:\n").count(), 3, "{run:?}");
    let accepted = crate::support::cases().iter().filter(|case| case.alice_wins).count();
    assert!(run.stdout.ends_with(&format!("\n{accepted} passed, {} failed\n", 25 - accepted)));
}

#[test]
fn a_crash_fails_even_with_the_right_output() {
    let caller = Caller::new("crash");
    for (end, reason) in [("exit 3", "3"), ("exit 127", "127"), ("kill -KILL $$", "137, SIGKILL")] {
        let run = caller.check(&format!(r#""$BINARY"; {end}"#));
        assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
        assert!(run.stdout.starts_with(&format!("RE T a (exit status {reason})\n")), "{run:?}");
        assert!(run.stdout.ends_with("\n0 passed, 2 failed\n"), "{run:?}");
    }
}

#[test]
fn common_slips_get_one_hint() {
    let caller = Caller::new("hints");
    for (solution, hint) in [
        ("true", "hint: no output;"),
        (r#""$BINARY" | tr tf TF"#, "hint: only the letter case is wrong;"),
        (r#"echo "$("$BINARY") ""#, "hint: only the white space is wrong;"),
    ] {
        let run = caller.check(solution);
        assert_eq!((run.status, run.stdout.matches("hint:").count()), (Some(1), 1), "{run:?}");
        assert!(run.stdout.contains(hint), "{run:?}");
    }
}

#[test]
fn file_names_stay_text() {
    let caller = Caller::new("names");
    for name in ["$(touch ran) *", "-n", ".hidden", "a=b\n\x1b[31m%s\\n"] {
        write(caller.0.join(format!("-odd [x]/{name}.in")), "[1]");
        write(caller.0.join(format!("-odd [x]/{name}.out")), "false");
    }
    let mut command = caller.command(&["--cases", "-odd [x]", BINARY]);
    let expected = "AC T $(touch ran) *\nAC T -n\nAC T .hidden\nAC T a=b??[31m%s\\n\n";
    let run = caller.finish(command.env("LC_ALL", "C"));
    assert_eq!(run.all(), (Some(0), &*format!("{expected}4 passed, 0 failed\n"), ""));
    assert!(!caller.0.join("ran").exists());
}

#[test]
fn a_run_that_cannot_start_is_one_error_and_status_2() {
    let caller = Caller::new("cannot start");
    write(caller.0.join("no-out/a.in"), "[1]");
    write(caller.0.join("no-in/a.out"), "false");
    write(caller.0.join("empty/notes.txt"), "");
    write(caller.0.join("orphan"), "#!/no/such/interpreter\n");
    for (args, message) in [
        ("--cases no-out true", "'no-out/a.in' is half of an .in and .out pair"),
        ("--cases no-in true", "'no-in/a.out' is half of an .in and .out pair"),
        ("--cases empty true", "no cases in 'empty'"),
        ("--cases missing true", "--cases takes a folder; found 'missing'"),
        ("--cases", "--cases takes a folder; found ''"),
        ("--time-limit 0.0", "--time-limit takes seconds above 0; found '0.0'"),
        ("--time-limit 1s", "--time-limit takes seconds above 0; found '1s'"),
        ("--sweep 0 true", "--sweep takes 1 to 100000; found '0'"),
        ("--sweep 3", "--sweep needs a COMMAND to check"),
        ("--sweep 3 --cases pairs true", "--sweep replaces the cases"),
        ("--fast", "unknown option '--fast' (see --help)"),
        ("no-such-command", "cannot start 'no-such-command': not found"),
        ("./pairs", "cannot start './pairs': not an executable file"),
        ("orphan", "cannot start 'orphan': not on PATH; try './orphan'"),
        ("./orphan", "cannot start './orphan': "),
    ] {
        let run = caller.run(&args.split(' ').collect::<Vec<_>>());
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{args}");
        assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
        assert!(run.stderr.starts_with(&format!("error: {message}")), "{run:?}");
    }
}

#[test]
fn help_names_every_option() {
    let run = finish(Command::new(script()).arg("--help"));
    assert_eq!(run.status, Some(0));
    for option in ["--cases DIR", "--sweep N", "--time-limit SECONDS", "NO_COLOR"] {
        assert!(run.stdout.contains(option), "{option}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_progress_and_colour_unless_no_color_is_set() {
    let on_terminal = |args: &str, no_color: &str| {
        let mut command = crate::on_terminal(&format!(r#""$SCRIPT" --time-limit 60 {args}"#));
        finish(command.env("SCRIPT", script()).env("BINARY", BINARY).env("NO_COLOR", no_color))
    };
    let coloured = on_terminal("echo true", "").stdout;
    assert!(coloured.contains("\x1b[32mAC") && coloured.contains("\x1b[31mWA"), "{coloured}");
    let plain = on_terminal("echo true", "1").stdout;
    assert!(plain.starts_with("AC") && !plain.contains('\x1b'), "{plain}");
    assert!(on_terminal(r#"--sweep 1 "$BINARY""#, "").stdout.contains("2 of 3 lists passed"));
}
