//! `run_cases.sh` against solutions that hang, flood or leave children behind.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::{fs, thread, time::Duration};

use super::{script, Caller, BOTH_PASS};
use crate::support::{say_skipped, PROJECT};
use crate::{locate, shell};

/// Starts a child that ignores TERM, and on Linux one in a session of its own.
const SPAWN_CHILDREN: &str = r#"
    trap '' INT TERM
    sleep 600 & echo $! >>pids
    [ -d /proc ] && { setsid sleep 600 & echo $! >>pids; }
    echo $$ >>pids
    sleep 0.05; touch started
"#;

fn is_running(pid: &str) -> bool {
    // Slim Linux images have no ps, and macOS has no /proc.
    let probe = format!("sed 's/.*) //' /proc/{pid}/stat || ps -o stat= -p {pid}");
    // A zombie has ended; it only waits for init.
    !matches!(shell("bash", &probe).stdout.trim().chars().next(), None | Some('Z' | 'X'))
}

fn assert_children_ended(caller: &Caller) {
    assert!(is_running(&std::process::id().to_string()), "the probe sees no process at all");
    let pids = fs::read_to_string(caller.0.join("pids")).unwrap();
    assert!(pids.lines().count() >= 2);
    for pid in pids.lines() {
        assert!(!is_running(pid), "{pid}");
    }
}

#[test]
fn the_time_limit_ends_the_command_and_its_children() {
    let caller = Caller::new("hang");
    let solution = format!(r#"{SPAWN_CHILDREN} "$BINARY"; echo stuck >&2; wait"#);
    let run = caller.run(&["--cases=pairs", "--time-limit=0.8", "sh", "-c", &solution]);
    assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
    assert!(run.stdout.starts_with("TLE T a\n") && run.stdout.contains(" stuck\n"), "{run:?}");
    assert!(run.stdout.ends_with("\n0 passed, 2 failed\n"), "{run:?}");
    assert_children_ended(&caller);
}

#[test]
fn a_passing_case_leaves_no_children() {
    let caller = Caller::new("pass with children");
    assert_eq!(caller.check(&format!(r#"{SPAWN_CHILDREN} "$BINARY""#)).all(), BOTH_PASS);
    assert_children_ended(&caller);
}

#[test]
fn a_signal_to_the_script_ends_the_command_and_its_children() {
    for (signal, status) in [("-INT", 130), ("-TERM", 143)] {
        // Tests run as a background job inherit an ignored INT, which no shell can trap.
        if shell("bash", &format!("kill {signal} $$")).status == Some(0) {
            say_skipped(&format!("kill {signal} is ignored here"));
            continue;
        }
        let caller = Caller::new("signal");
        let mut command = caller.command(&["sh", "-c", &format!("{SPAWN_CHILDREN} wait")]);
        let mut script = command.stdout(Stdio::null()).spawn().unwrap();
        while !caller.0.join("started").exists() && script.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(10));
        }
        shell("bash", &format!("kill {signal} {}", script.id()));
        assert_eq!(script.wait().unwrap().code(), Some(status));
        assert_children_ended(&caller);
        caller.assert_no_temporary_files();
    }
}

/// Runs a line under the script's traps, in a process group of its own, until a trap ends it.
fn assert_interrupted(name: &str, line: &str) {
    if shell("bash", "kill -INT $$").status == Some(0) {
        return say_skipped("kill -INT is ignored here");
    }
    let caller = Caller::new(name);
    let traps = r#"source "$0/src/run_cases/process/signals.sh"; work=$PWD/tmp/work
        mkdir "$work"; trap_signals"#;
    let mut bash = Command::new("bash");
    bash.args(["-c", &format!("{traps}\n{line}\necho went on"), PROJECT]);
    let run = caller.finish(bash.current_dir(&caller.0).process_group(0));
    assert_eq!((run.status, run.stdout.as_str()), (Some(130), ""), "{run:?}");
}

#[test]
fn a_signal_between_two_substitutions_is_not_lost() {
    assert_interrupted("two substitutions", "both=$(kill -INT $$; sleep 0.1)$(true)");
}

#[test]
fn a_ctrl_c_that_bash_forgets_still_ends_the_run() {
    if shell("bash", "((BASH_VERSINFO >= 5))").status != Some(0) {
        return say_skipped("this bash may keep INT from a background process");
    }
    let forgetful = "trap : INT; relay_ctrl_c; for _ in {1..200}; do sleep 0.05; kill -INT 0; done";
    assert_interrupted("forgotten", forgetful);
}

#[test]
fn a_flood_on_either_stream_stops_the_command() {
    let caller = Caller::new("flood");
    for stream in [1, 2] {
        let run = caller.check(&format!("{SPAWN_CHILDREN} yes $(seq 50) >&{stream}; wait"));
        assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
        assert!(run.stdout.starts_with("RE T a (more than 10 MB of output)\n"), "{run:?}");
        assert!(run.stdout.lines().count() < 50, "{run:?}");
        assert_children_ended(&caller);
    }
}

#[test]
fn the_command_may_write_large_files_of_its_own() {
    let solution = r#"head -c 11000000 /dev/zero >big && rm big && "$BINARY""#;
    assert_eq!(Caller::new("large file").check(solution).all(), BOTH_PASS);
}

#[test]
fn the_default_limit_is_2_seconds() {
    let caller = Caller::new("default limit");
    let sleep = locate("sleep").unwrap();
    let mut command = Command::new(script());
    command.args(["--cases", "pairs"]).args([sleep.as_os_str(), "600".as_ref()]);
    // This sleep only notes how long it was asked for, so the timer fires at once.
    caller.shadow(&mut command, "sleep", r#"echo "$1" >>asked"#);
    let run = caller.finish(command.current_dir(&caller.0));
    assert!(run.stdout.starts_with("TLE T a\n"), "{run:?}");
    assert!(fs::read_to_string(caller.0.join("asked")).unwrap().starts_with("2\n"));
}

#[test]
fn the_scripts_own_slowness_makes_no_program_late() {
    let caller = Caller::new("slow script");
    let mut command = caller.command(&["--cases=pairs", "--time-limit=1", crate::BINARY]);
    let grep = locate("grep").unwrap();
    caller.shadow(&mut command, "grep", &format!(r#"sleep 1.2; exec '{}' "$@""#, grep.display()));
    assert_eq!(caller.finish(&mut command).all(), BOTH_PASS);
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_out_of_reach_that_holds_the_output_open_makes_no_program_late() {
    let caller = Caller::new("out of reach");
    crate::write(caller.0.join("hide"), "echo >hidden; while [ -e hidden ]; do sleep 0.1; done");
    let solution = r#""$BINARY"; [ -e hidden ] || env -i setsid sh hide &
        until [ -e hidden ]; do sleep 0.01; done"#;
    let run = caller.run(&["--cases=pairs", "--time-limit=2", "sh", "-c", solution]);
    fs::remove_file(caller.0.join("hidden")).unwrap();
    assert_eq!(run.all(), BOTH_PASS);
}

#[test]
fn the_stack_is_256_mb_or_what_the_system_allows() {
    let caller = Caller::new("stack");
    for (hard_limit, expected) in [("300000", "262144\n"), ("9000", "9000\n")] {
        if shell("bash", &format!("ulimit -s {hard_limit}")).status != Some(0) {
            say_skipped("the system allows no such stack");
            continue;
        }
        let line = format!(r#"ulimit -s {hard_limit}; "$0" --cases pairs sh -c 'ulimit -s >kb'"#);
        caller
            .finish(Command::new("bash").args(["-c", &line]).arg(script()).current_dir(&caller.0));
        assert_eq!(fs::read_to_string(caller.0.join("kb")).unwrap(), expected);
    }
}
