//! Judging this project's binary, or a command.

use std::os::unix::fs::symlink;
use std::{fs, path::Path, process::Command};

use super::{has_typescript, script, Caller, BOTH_PASS};
use crate::support::PROJECT;
use crate::{has, write, Finished};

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
    write(project.join("src/main.rs"), include_str!("../../solution.rs"));
    fs::copy(script(), project.join("run_cases.sh")).unwrap();
    symlink(Path::new(PROJECT).join("src/run_cases"), project.join("src/run_cases")).unwrap();
    fs::rename(caller.0.join("pairs"), project.join("cases")).unwrap();
    symlink("a project/run_cases.sh", caller.0.join("link")).unwrap();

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
fn the_binary_is_found_whatever_the_order_of_cargos_keys() {
    let caller = Caller::new("cargo keys");
    for json in
        [r#"{"executable":"%s","x":"y","fresh":true}"#, r#"{"fresh":true,"executable":"%s"}"#]
    {
        let mut command = caller.command(&["--cases", "pairs"]);
        caller.shadow(&mut command, "cargo", &format!(r#"printf '{json}\n' "$BINARY""#));
        assert_eq!(caller.finish(&mut command).all(), BOTH_PASS);
    }
}

#[test]
fn a_command_is_relative_to_the_caller_and_needs_no_rust() {
    let caller = Caller::new("relative");
    write(caller.0.join("my solution"), r#"[ "$1" = '--cases $x *' ] && exec "$BINARY""#);
    let mut command = caller.command(&["--cases=pairs", "--", "sh", "my solution", "--cases $x *"]);
    caller.without_languages(&mut command);
    assert_eq!(caller.finish(&mut command).all(), BOTH_PASS);
}

#[test]
fn an_executable_with_a_hash_bang_and_a_known_ending_is_a_file_however_it_is_named() {
    let caller = Caller::new("hash bang");
    let for_node = "function stoneGameIX(s) { return s.length == 2 }";
    for (is_usable, file, function) in [
        (has(&["python3"]), "./a.py", "def stoneGameIX(s): return len(s) == 2"),
        (has(&["node"]), "work/a.js", for_node),
        (has_typescript(), "./a.ts", for_node),
        (true, "work/a.rs", "fn stoneGameIX(s: Vec<i32>) -> bool { s.len() == 2 }"),
    ] {
        if is_usable {
            write(caller.0.join(file), format!("#!/usr/bin/env false\n{function}"));
            let expected = format!("calling stoneGameIX in {file}\n{}", BOTH_PASS.1);
            assert_eq!(caller.run(&["--cases=pairs", file]).all(), (Some(0), &*expected, ""));
        }
    }
}

const WRAPPER: &str = "#!/bin/sh\nexec \"$BINARY\"";

#[test]
fn a_second_executable_file_is_no_argument_of_the_first() {
    let caller = Caller::new("two files");
    write(caller.0.join("sols/right.py"), WRAPPER);
    write(caller.0.join("sols/wrong.py"), "#!/bin/sh\necho maybe");
    let run = caller.run(&["sols/right.py", "sols/wrong.py"]);
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert!(run.stderr.starts_with("error: found 'sols/wrong.py' after the file; "), "{run:?}");
}

#[test]
fn a_hash_bang_starts_a_file_through_env_or_with_another_ending() {
    let caller = Caller::new("own hash bang");
    write(caller.0.join("mine.py"), WRAPPER);
    assert_eq!(caller.run(&["--cases=pairs", "env", "./mine.py"]).all(), BOTH_PASS);
    write(caller.0.join("mine.rb"), WRAPPER);
    assert_eq!(caller.run(&["--cases=pairs", "./mine.rb"]).all(), BOTH_PASS);
}

#[test]
fn a_command_on_path_may_have_a_namesake_with_a_source_ending_in_the_folder() {
    let caller = Caller::new("namesake");
    write(caller.0.join("solve.mjs"), "");
    let mut command = caller.command(&["--cases=pairs", "solve.mjs"]);
    caller.shadow(&mut command, "solve.mjs", r#"exec "$BINARY""#);
    assert_eq!(caller.finish(&mut command).all(), BOTH_PASS);

    write(caller.0.join("shadows/solve.mjs"), r#"exec "$BINARY""#); // It needs no #! line.
    assert_eq!(caller.finish(&mut command).all(), BOTH_PASS);
}

#[test]
fn a_file_that_cannot_start_is_no_command_for_being_on_path() {
    let caller = Caller::new("folder on path");
    for file in ["mine.rb", "notes", "mine.py", "python3"] {
        fs::write(caller.0.join(file), "").unwrap();
    }
    write(caller.0.join("mine.kt"), ""); // Executable, as every file is on some drives.
    for (word, error) in [
        ("mine.rb", "cannot start 'mine.rb': a solution file ends in one of "),
        ("mine.kt", "cannot start 'mine.kt': a solution file ends in one of "),
        ("notes", "cannot start 'notes': not an executable file; "),
        ("mine.py", "python3 was not found; "),
    ] {
        for entry in [".", ""] {
            let mut command = caller.command(&[word]);
            caller.without_languages(&mut command);
            command.env("PATH", format!("{entry}:{}", caller.0.join("tools").display()));
            let run = caller.finish(&mut command);
            assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{run:?}");
            assert!(run.stderr.starts_with(&format!("error: {error}")), "{run:?}");
        }
    }
}

#[test]
fn exit_126_or_127_of_a_program_that_started_is_a_runtime_error_on_any_case() {
    let caller = Caller::new("exit 127");
    for status in [126, 127] {
        let run = caller.check(&format!("echo oh no >&2; exit {status}"));
        let verdicts = run.stdout.matches(&format!("(exit status {status})")).count();
        assert_eq!((run.status, verdicts), (Some(1), 2), "{run:?}");
    }
}

/// Has a command complain as bash does when it cannot start one.
fn imitate_bash(name: &str, complaint: &str, status: u8) -> Finished {
    let complainer = Path::new(PROJECT).join("src/run_cases/process/execute.sh");
    let imitation = format!(r#"echo "$0: {complaint}" >&2; exit {status}"#);
    Caller::new(name).run(&["sh", "-c", &imitation, complainer.to_str().unwrap()])
}

#[test]
fn the_complaint_of_bash_3_about_a_hash_bang_is_status_2_though_it_exits_with_1() {
    let run = imitate_bash("bash 3", "./x: /no/sh: bad interpreter", 1);
    let error = "error: cannot start 'sh': ./x: /no/sh: bad interpreter\n";
    assert_eq!(run.all(), (Some(2), "", error));
}

#[test]
fn bashs_complaint_shows_no_line_of_the_script_in_any_language() {
    let cause = "/day 7: one/x: not found";
    for place in ["", "line 44: ", "Zeile 44: ", "ligne 44 : ", "sor: 44: ", "44. sor: ", "行 44: "]
    {
        let run = imitate_bash("bash abroad", &format!("{place}{cause}"), 127);
        assert_eq!(run.stderr, format!("error: cannot start 'sh': {cause}\n"));
    }
}
