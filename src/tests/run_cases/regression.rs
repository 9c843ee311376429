//! The script as a check on the project itself, in a copy with a mistake in it.

use std::{path::Path, process::Command};

use super::Caller;
use crate::support::PROJECT;
use crate::{finish, write, Finished};

fn project_with(name: &str, file: &str, right: &str, wrong: &str) -> Caller {
    let caller = Caller::new(name);
    let mut copy = Command::new("cp");
    copy.args(["-R", "Cargo.toml", "cases", "run_cases.sh", "src"]).arg(&caller.0);
    assert_eq!(finish(copy.current_dir(PROJECT)).all(), (Some(0), "", ""));
    let source = std::fs::read_to_string(Path::new(PROJECT).join(file)).unwrap();
    assert!(source.contains(right), "{file} has no {right}");
    write(caller.0.join(file), source.replace(right, wrong));
    caller
}

fn run_in(project: &Caller, args: &[&str]) -> Finished {
    let mut command = Command::new("bash");
    command.args(["run_cases.sh", "--time-limit=60"]).args(args).current_dir(&project.0);
    project.finish(command.env("CARGO_TARGET_DIR", "target"))
}

#[track_caller]
fn assert_fails_unexplained(run: &Finished, line: &str) {
    assert!(run.status == Some(1) && run.stdout.contains(line), "{run:?}");
    assert!(!run.stdout.contains("why:") && !run.stdout.contains("hint:"), "{run:?}");
}

#[test]
fn a_broken_rule_is_not_recited_and_no_answer_file_is_blamed() {
    let project = project_with("broken rule", "src/solution.rs", "> fewer + 2", "> fewer + 3");
    for args in [&[][..], &["--cases=cases"], &["src/solution.rs"]] {
        assert_fails_unexplained(&run_in(&project, args), "\nWA T 08-");
    }
    assert_fails_unexplained(&run_in(&project, &["--sweep=4", "src/solution.rs"]), "WA T list ");
}

#[test]
fn a_broken_rule_gets_no_answer_file_of_the_users_blamed() {
    let project = project_with("right key", "src/solution.rs", "> fewer + 2", ">= fewer + 2");
    write(project.0.join("pairs/a.in"), "[5,9,8]\n");
    write(project.0.join("pairs/a.out"), "false\n");
    for args in [&["--cases=pairs"][..], &["--cases=pairs", "echo", "true"]] {
        assert_fails_unexplained(&run_in(&project, args), "WA T a\n");
    }
}

#[test]
fn a_wrong_answer_file_among_the_projects_cases_is_named() {
    let answer = "cases/01-example-two-stones.out";
    let run = run_in(&project_with("wrong key", answer, "true", "false"), &[]);
    let hint = format!("{answer}' contradicts the rule, which gives true\n");
    assert!(run.stdout.contains("why:") && run.stdout.contains(&hint), "{run:?}");
}

#[test]
fn a_binary_that_fails_though_its_rule_is_right_gives_its_true_explanation() {
    let caller = Caller::new("broken elsewhere");
    let broken = r#"[ "$1" = --explain ] && exec "$BINARY" "$1"; echo false"#;
    write(caller.0.join("binary"), format!("#!/bin/sh\n{broken}"));
    let mut command = caller.command(&[]);
    caller.shadow(&mut command, "cargo", r#"echo '{"executable":"./binary"}'"#);
    let run = caller.finish(&mut command);
    assert!(run.stdout.starts_with("WA T 01-") && !run.stdout.contains("hint:"), "{run:?}");
    assert!(run.stdout.contains("why:") && run.stdout.contains(": Alice wins\n"), "{run:?}");
}

#[test]
fn the_sweep_finds_a_mistake_that_the_cases_miss() {
    let narrow = "fewer > 0 && more != fewer + 2\n";
    let project = project_with("narrow mistake", "src/solution.rs", "fewer > 0\n", narrow);
    assert_eq!(run_in(&project, &[]).status, Some(0));
    // There are 3 + 6 + 10 lists of up to 3 stones, and the mistake takes 4.
    assert_eq!(run_in(&project, &["--sweep=3"]).all(), (Some(0), "19 passed, 0 failed\n", ""));
    assert_fails_unexplained(&run_in(&project, &["--sweep=20"]), "WA T list 21 of 1770\n");
}
