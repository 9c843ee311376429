//! `run_cases.sh`.

use std::{fs, path::Path, process::Command};

use crate::support::PROJECT;
use crate::{finish, scratch, write};

#[test]
fn the_binary_passes_the_25_cases() {
    let run = finish(&mut Command::new(Path::new(PROJECT).join("run_cases.sh")));
    assert_eq!((run.status, run.stdout.lines().count()), (Some(0), 26), "{run:?}");
    assert!(run.stdout.ends_with("\n25 passed, 0 failed\n"), "{run:?}");
}

#[test]
fn half_a_pair_is_status_2() {
    let folder = scratch("half a pair");
    fs::copy(Path::new(PROJECT).join("run_cases.sh"), folder.join("run_cases.sh")).unwrap();
    write(folder.join("cases/a.in"), "[1]\n");
    let run = finish(Command::new("bash").arg("run_cases.sh").current_dir(folder));
    assert_eq!(run.all(), (Some(2), "", "error: ./cases/a.in is half of a pair\n"));
}
