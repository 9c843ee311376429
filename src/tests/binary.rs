//! What only a whole process shows: arguments, streams, statuses and memory.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Stdio};
use std::{ffi::OsStr, sync::mpsc, thread, time::Duration};

use crate::{finish, shell, BINARY};

#[test]
fn help_states_the_limits_and_version_the_version() {
    for flag in ["-h", "--help"] {
        let help = finish(Command::new(BINARY).arg(flag));
        assert_eq!(help.status, Some(0));
        for limit in
            ["up to 1000000 stones", "up to 10000000 stones", "up to 18 stones", "up to 256 MiB"]
        {
            assert!(help.stdout.contains(limit), "{limit}");
        }
    }
    let version = format!("stone-game-ix {}\n", env!("CARGO_PKG_VERSION"));
    for flag in ["-V", "--version"] {
        assert_eq!(finish(Command::new(BINARY).arg(flag)).all(), (Some(0), &*version, ""));
    }
}

#[test]
fn the_solver_flag_takes_both_spellings() {
    for (flag, status) in [("--solver brute", 1), ("--solver=brute", 1), ("--solver=table", 0)] {
        let run = shell(BINARY, &format!(r#"echo "[" {{1..19}} "]" | "$0" {flag}"#));
        assert_eq!(run.status, Some(status), "{flag}: {run:?}");
    }
}

#[test]
fn flags_combine() {
    let run = shell(BINARY, r#"printf '[2]\n[0]\n' | "$0" --strict --solver table --explain"#);
    assert!(run.stdout.starts_with("false\n  ") && run.stdout.ends_with("Bob wins\n"), "{run:?}");
    assert_eq!(run.stderr, "error: line 2, column 2: '0' is outside 1 to 10000\n");
    assert_eq!(run.status, Some(1));
}

#[test]
fn wrong_usage_is_one_line_and_status_2() {
    for (argument, cause) in [
        (&b"my.in"[..], "unexpected argument 'my.in'; lists come from stdin: stone-game-ix < FILE"),
        (b"--fast", "unknown option '--fast'"),
        (b"-\x1b\xff", r"unknown option '-\x1b\u{fffd}'"),
        (b"--solver", "--solver takes counting, table or brute; found nothing"),
        (b"--solver=dp", "--solver takes counting, table or brute; found 'dp'"),
    ] {
        let run = finish(Command::new(BINARY).arg(OsStr::from_bytes(argument)));
        assert_eq!(run.all(), (Some(2), "", &*format!("error: {cause} (see --help)\n")));
    }
}

#[test]
fn a_verdict_comes_while_the_input_is_still_open() {
    let mut child =
        Command::new(BINARY).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (sender, verdicts) = mpsc::channel();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (typed, verdict) in [("[2,1]\n", "true"), ("[2]\r", "false"), ("\n[1,\n2]\n[", "true")] {
        child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
        assert_eq!(verdicts.recv_timeout(Duration::from_secs(60)).unwrap(), verdict);
    }
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_warning_stands_next_to_its_verdict() {
    let run = shell(BINARY, r#"printf '[2,1]\n[2;1]\n' | "$0" 2>&1"#);
    let warning = "warning: line 2, column 3: unexpected ';'; the rest of the line is ignored";
    assert_eq!(run.all(), (Some(0), &*format!("true\n{warning}\nfalse\n"), ""));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let run = shell(BINARY, r#"yes '[2,1]' | "$0" | head -n 1; exit "${PIPESTATUS[1]}""#);
    assert_eq!(run.all(), (Some(0), "true\n", ""));
}

/// These need `/dev/full`, `script`, or a `ulimit -d` that binds.
#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;

    use crate::support::{cases, has_avx2};
    use crate::{finish, has, on_terminal, scratch, shell, write, Finished, BINARY};

    #[test]
    fn a_failed_read_or_write_is_one_line_and_status_2() {
        for (redirection, message) in [
            ("</", "error: cannot read the input: Is a directory"),
            ("0>/dev/null", "error: cannot read the input: Bad file descriptor"),
            ("<<<[1] >/dev/full", "error: cannot write the output: No space left"),
            ("<<<[1] 1</dev/null", "error: cannot write the output: Bad file descriptor"),
            ("--help >/dev/full", "error: cannot write the output: No space left"),
        ] {
            let run = shell(BINARY, &format!(r#""$0" {redirection}"#));
            assert_eq!((run.status, run.stderr.lines().count()), (Some(2), 1), "{run:?}");
            assert!(run.stderr.starts_with(message), "{run:?}");
        }
    }

    #[test]
    fn a_failed_warning_is_ignored() {
        assert_eq!(shell(BINARY, r#""$0" <<<[2,1 2>/dev/full"#).all(), (Some(0), "true\n", ""));
    }

    #[test]
    fn a_terminal_gets_a_hint() {
        if !has(&["script"]) {
            return;
        }
        // A refused line ends the run, with no need for the end of the input.
        let typed = scratch("terminal").join("typed");
        write(typed.clone(), "x\n");
        let mut command = on_terminal(r#""$BINARY" --strict >/dev/null"#);
        let run = finish(command.env("BINARY", BINARY).stdin(File::open(typed).unwrap()));
        assert_eq!(run.status, Some(1), "{run:?}");
        assert!(run.stdout.contains("Type a list such as [2,1]"), "{run:?}");
    }

    fn within(megabytes: u32, source: &str) -> Finished {
        let limited = format!(r#"(ulimit -d {megabytes}000; exec "$0")"#);
        shell(BINARY, &format!("{{ {source}; }} | {limited} | uniq -c | xargs"))
    }

    #[test]
    fn ten_million_lines_fit_in_8_mb() {
        assert_eq!(within(8, "yes [2,1] | head -n 10000000").stdout, "10000000 true\n");
        let one_list = "echo [; yes 1, | head -n 10000000; echo 2]";
        assert_eq!(within(8, one_list).all(), (Some(0), "1 true\n", ""));
    }

    /// Only the vector path can do this, so it also shows that the binary takes that path.
    #[test]
    fn a_plain_line_of_100_mb_fits_in_8_mb() {
        if !has_avx2() {
            return;
        }
        for (stones, end) in [("10000, 4,", "2]"), ("1000000000000,", "-1]")] {
            let line =
                format!(r"printf [; yes {stones} | head -n 12000000 | tr -d '\n'; echo {end}");
            assert_eq!(within(8, &line).all(), (Some(0), "1 true\n", ""));
        }
    }

    #[test]
    fn any_other_100_mb_line_fits_in_about_twice_that() {
        let digits = r"head -c 100000000 /dev/zero | tr '\0' 1";
        for (start, megabytes) in [("[", 120), ("é[", 220)] {
            let run = within(megabytes, &format!("printf {start}; {digits}; echo ,2]"));
            assert_eq!(run.all(), (Some(0), "1 true\n", ""));
        }
    }

    #[test]
    fn the_table_answers_the_largest_cases_in_8_mb() {
        for case in cases().iter().filter(|case| case.stones.len() > 90_000) {
            let run =
                shell(&case.input, &format!(r#"ulimit -d 8192; '{BINARY}' --solver table <"$0""#));
            assert_eq!(run.all(), (Some(0), &*format!("{}\n", case.alice_wins), ""));
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        let refusal = "error: line 1: a line may be at most 256 MiB long\n";
        assert_eq!(shell(BINARY, r#""$0" </dev/zero"#).all(), (Some(1), "", refusal));
        let starved = shell(BINARY, r#"ulimit -d 8000; "$0" </dev/zero"#);
        assert_eq!(starved.all(), (Some(2), "", "error: line 1: out of memory\n"));
    }
}
