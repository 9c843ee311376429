//! `cargo bench`: times the binary beside three other programs, each as a whole process.

// Each is compiled alone below; naming it here puts it before the linters.
#[allow(dead_code)]
mod read_only;
#[allow(dead_code)]
mod split_and_parse;
#[path = "../tests/support.rs"]
mod support;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{process::Command, time::Instant};

use support::{list_line, Random, PROJECT};

const RIVALS: [&str; 3] = ["solution.rs", "bench/split_and_parse.rs", "bench/read_only.rs"];

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench");
    fs::create_dir_all(&folder).unwrap();
    let mut programs = vec![PathBuf::from(env!("CARGO_BIN_EXE_stone-game-ix"))];
    programs.extend(RIVALS.map(|source| compile(source, &folder)));

    let mut random = Random(1);
    let mut lists = |count, stones: std::ops::RangeInclusive<i64>| -> String {
        (0..count).map(|_| list_line(&random.stones(stones.clone()))).collect()
    };
    let long = lists(200, 100_000..=100_000);

    println!(
        "Each ratio is that program's time over the binary's: above 1, the binary is faster.\n"
    );
    println!("| Workload | Binary | `solution.rs` | Split and parse | Read only |");
    println!("|---|--:|--:|--:|--:|");
    let row = |workload: &str, rounds: usize, input: &str| {
        let [binary, rivals @ ..] = measure(&programs, &folder, rounds, input);
        let ratios = rivals.map(|ratio| format!("{ratio:.2}x")).join(" | ");
        println!("| {workload} | {:.1} ms | {ratios} |", binary * 1000.0);
    };
    row("1 list of 100,000 stones", 201, &lists(1, 100_000..=100_000));
    row("200 lists of 100,000", 11, &long);
    row("The same, with `, `", 11, &long.replace(',', ", "));
    row("200 lists of 100,000, each ending in `,-1`", 11, &long.replace(']', ",-1]"));
    row("1,000,000 lists of 1 to 20", 11, &lists(1_000_000, 1..=20));
    fs::remove_dir_all(&folder).unwrap();
}

fn compile(source: &str, folder: &Path) -> PathBuf {
    let source = Path::new(PROJECT).join("src").join(source);
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition=2021", "--out-dir"]).args([folder, &source]);
    assert!(rustc.status().unwrap().success());
    folder.join(source.file_stem().unwrap())
}

/// The binary's median seconds, then each rival's median ratio to it within a round.
fn measure(programs: &[PathBuf], folder: &Path, rounds: usize, text: &str) -> [f64; 4] {
    let input = folder.join("input");
    fs::write(&input, text).unwrap();
    let outputs = [0, 1, 2, 3].map(|index| folder.join(format!("output-{index}")));
    let round = |_| [0, 1, 2, 3].map(|index| seconds(&programs[index], &input, &outputs[index]));
    let times: Vec<_> = (0..rounds).map(round).collect();

    let [binary, solution, baseline, _] = outputs.map(|output| fs::read(output).unwrap());
    assert!(binary == baseline && solution == baseline, "the verdicts differ");

    [0, 1, 2, 3].map(|index| {
        let figure = |round: &[f64; 4]| if index == 0 { round[0] } else { round[index] / round[0] };
        let mut figures: Vec<_> = times.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[rounds / 2]
    })
}

fn seconds(program: &Path, input: &Path, output: &Path) -> f64 {
    let mut command = Command::new(program);
    command.stdin(File::open(input).unwrap()).stdout(File::create(output).unwrap());
    let start = Instant::now();
    assert!(command.status().unwrap().success());
    start.elapsed().as_secs_f64()
}
