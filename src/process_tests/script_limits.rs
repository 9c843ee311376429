//! `run_cases.sh` against solutions that hang, flood or leave children behind.

use std::process::Stdio;
use std::{fs, thread, time::Duration};

use crate::script::{Caller, BOTH_PASS};
use crate::shell;

/// Starts a child that ignores TERM, and on Linux one in a session of its own.
const SPAWN_CHILDREN: &str = r#"
    trap '' INT TERM
    sleep 600 & echo $! >>pids
    [ -d /proc ] && { setsid sleep 600 & echo $! >>pids; }
    echo $$ >>pids
    sleep 0.05; touch started
"#;

fn assert_children_ended(caller: &Caller) {
    let pids = fs::read_to_string(caller.0.join("pids")).unwrap();
    assert!(pids.lines().count() >= 2);
    for pid in pids.lines() {
        // Slim Linux images have no ps, and macOS has no /proc.
        let probe = format!("cut -d ' ' -f 3 /proc/{pid}/stat || ps -o stat= -p {pid}");
        let state = shell("bash", &probe).stdout;
        // A zombie has ended; it only waits for init.
        assert!(matches!(state.trim().chars().next(), None | Some('Z' | 'X')), "{pid}: {state}");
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
            eprintln!("skipped: kill {signal} is ignored here");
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

#[test]
fn a_flood_on_either_stream_stops_the_command() {
    let caller = Caller::new("flood");
    for stream in [1, 2] {
        let run = caller.check(&format!("{SPAWN_CHILDREN} yes $(seq 50) >&{stream}; wait"));
        assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
        assert!(run.stdout.starts_with("RE T a (more than 10 MB of output)\n"), "{run:?}");
        assert!(run.stdout.len() < 2000, "{run:?}");
        assert_children_ended(&caller);
    }
}

#[test]
fn the_command_may_write_large_files_of_its_own() {
    let solution = r#"head -c 11000000 /dev/zero >big && rm big && "$BINARY""#;
    assert_eq!(Caller::new("large file").check(solution).all(), BOTH_PASS);
}
