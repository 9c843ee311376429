//! The sweep.

use std::{collections::BTreeSet, fs};

use super::Caller;
use crate::support::{tally_of, values, PROJECT};
use crate::{has, shell, write, Finished, BINARY};

fn lists_sent(caller: &Caller) -> String {
    let lists = fs::read_to_string(caller.0.join("lists")).unwrap();
    fs::remove_file(caller.0.join("lists")).unwrap();
    lists
}

#[test]
fn tries_every_tally_once_shortest_first_and_repeatably() {
    let caller = Caller::new("sweep");
    let sweep = || {
        let run = caller.run(&["--sweep", "5", "sh", "-c", r#"tee -a lists | "$BINARY" --strict"#]);
        assert_eq!(run.all(), (Some(0), "55 passed, 0 failed\n", ""));
        lists_sent(&caller)
    };
    let text = sweep();
    assert_eq!(text, sweep());

    let lists: Vec<Vec<i64>> = text.lines().map(values).collect();
    let tallies: BTreeSet<_> = lists.iter().map(|list| tally_of(list)).collect();
    // 3 + 6 + 10 + 15 + 21 ways to split 1 to 5 stones into three classes.
    assert_eq!((lists.len(), tallies.len()), (55, 55));
    assert!(lists.windows(2).all(|pair| pair[0].len() <= pair[1].len()) && lists[54].len() == 5);

    let stones: BTreeSet<_> = lists.iter().flatten().collect();
    assert!(stones.len() > 70 && stones.iter().all(|stone| (1..100).contains(*stone)));
    let neighbours = lists.iter().flat_map(|list| list.windows(2));
    let orders: BTreeSet<_> = neighbours.map(|pair| (pair[0] % 3, pair[1] % 3)).collect();
    assert_eq!(orders.len(), 9, "the classes come in every order");
}

#[test]
fn stops_at_the_first_failure_and_explains_it() {
    let caller = Caller::new("sweep fails");
    let run = caller.run(&["--sweep", "100000", "sh", "-c", "cat >>lists; echo false"]);
    let lists = lists_sent(&caller);
    let last = lists.lines().last().unwrap();
    // The shortest win is one stone each of remainders 1 and 2.
    assert_eq!((values(last).len(), values(last).iter().sum::<i64>() % 3), (2, 0));

    let explanation = shell(BINARY, &format!(r#"echo '{last}' | "$0" --explain"#)).stdout;
    let summary = format!("\n{} passed, 1 failed\n", lists.lines().count() - 1);
    assert!(run.stdout.starts_with("WA T list ") && run.stdout.ends_with(&summary), "{run:?}");
    assert!(explanation.lines().skip(1).all(|line| run.stdout.contains(line)), "{run:?}");
    assert_eq!((run.status, run.stdout.matches(last).count()), (Some(1), 1), "{run:?}");
}

#[test]
fn needs_no_rust() {
    let caller = Caller::new("sweep without rust");
    let mut command = caller.command(&["--sweep", "2", "sh", "-c", "echo false"]);
    caller.without_languages(&mut command);
    let run = caller.finish(&mut command);
    assert!(run.stdout.ends_with("got:      false\n4 passed, 1 failed\n"), "{run:?}");
    assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
}

#[test]
fn its_answers_are_those_of_the_search() {
    let sweep =
        r#"cd "$0/src/run_cases"; awk -v first=1 -v last=40 -f rule.awk -f sweep/pairs.awk"#;
    let claimed = shell(PROJECT, &format!("{sweep} | cut -d ' ' -f 1")).stdout;
    let searched = shell(PROJECT, &format!("{sweep} | '{BINARY}' --solver table")).stdout;
    assert_eq!(claimed.lines().count(), 41 * 42 * 43 / 6 - 1);
    assert!(claimed == searched);
}

/// Judges a Rust function that is right, but first runs `slip` with `tally` and `calls` so far.
fn judge_with(name: &str, slip: &str, options: &[&str]) -> Finished {
    let caller = Caller::new(name);
    let source = format!(
        "static mut CALLS: u32 = 0;
        fn sleep(millis: u64) {{ std::thread::sleep(std::time::Duration::from_millis(millis)) }}
        fn stone_game_ix(stones: Vec<i32>) -> bool {{
            let tally = [0, 1, 2].map(|class| stones.iter().filter(|s| *s % 3 == class).count());
            let calls = unsafe {{ CALLS += 1; CALLS }};
            {slip};
            let [zeros, ones, twos] = tally;
            if zeros % 2 == 0 {{ ones.min(twos) > 0 }} else {{ ones.abs_diff(twos) > 2 }}
        }}"
    );
    write(caller.0.join("mine.rs"), source);
    caller.run(&[options, &["mine.rs"]].concat())
}

#[track_caller]
fn assert_ends(run: &Finished, status: i32, line: &str, summary: &str) {
    assert!(run.stdout.contains(&format!("\n{line}")), "{run:?}");
    assert!(run.stdout.ends_with(&format!("\n{summary}\n")), "{run:?}");
    assert_eq!((run.status, run.stderr.as_str()), (Some(status), ""));
}

#[test]
fn follows_the_cases_of_a_file_as_one_more_case() {
    let run = judge_with("sweep passes", "", &[]);
    assert_ends(&run, 0, "AC T sweep, all 1770 lists", "26 passed, 0 failed");
    let run = judge_with("sweep finds", "if tally == [0, 3, 4] { return false }", &[]);
    assert_ends(&run, 1, "WA T sweep, list 87 of 1770\n", "25 passed, 1 failed");
    let run = judge_with("sweep left out", "return false", &[]);
    assert!(run.status == Some(1) && !run.stdout.contains("sweep"), "{run:?}");
}

#[test]
fn ends_when_its_time_is_up_but_not_before_7_stones_and_says_how_far_it_got() {
    // The 119 lists of up to 7 stones take 12 seconds, and each later one 5.
    let slip = "if calls > 1 { sleep(if stones.len() <= 7 { 100 } else { 5000 }) }";
    let run = judge_with("sweep is cut", slip, &[]);
    let line = "AC T sweep, 119 of 1770 lists, then stopped to save time \
                (complete up to 7 stones; --sweep 20 runs all of it)\n";
    assert_ends(&run, 0, line, "26 passed, 0 failed");
}

#[test]
fn a_list_that_has_started_gets_its_verdict_after_the_time_is_up() {
    let slip = "if calls == 200 { sleep(600_000) }";
    let run = judge_with("sweep hangs", slip, &["--time-limit=10"]);
    assert_ends(&run, 1, "TLE T sweep, list 200 of 1770", "25 passed, 1 failed");
}

#[test]
fn a_slow_program_is_swept_up_to_7_stones_too() {
    let caller = Caller::new("slow program");
    let slip =
        "std::thread::sleep(std::time::Duration::from_millis(if more < 8 { 160 } else { 0 }));
        if zeros % 2 == 1 && more == fewer + 5 { return false }
        if zeros % 2 == 0 {";
    let source = include_str!("../../solution.rs").replace("if zeros % 2 == 0 {", slip);
    write(caller.0.join("mine.rs"), source);
    assert_ends(&caller.run(&["mine.rs"]), 1, "WA T sweep, list 63 of", "25 passed, 1 failed");
}

#[test]
fn a_function_gets_its_lists_in_batches_with_none_left_out() {
    let run =
        judge_with("batches", "if stones.len() == 20 { assert!(calls > 1000) }", &["--sweep=22"]);
    assert_eq!(run.stdout, "calling stone_game_ix in mine.rs\n2299 passed, 0 failed\n");
}

#[test]
fn a_failure_in_a_batch_is_traced_to_its_list() {
    let kept = "it passes alone; the likely cause is state kept between calls)\n";
    for (slip, line) in [
        ("assert!(tally != [0, 1, 1])", "RE T list 5 of 19 (exit status 101)\n".into()),
        ("if tally == [0, 1, 1] { sleep(600_000) }", "TLE T list 5 of 19\n".into()),
        ("if calls == 5 { return false }", format!("WA T list 5 of 19 ({kept}")),
        ("if calls == 5 { sleep(600_000) }", format!("TLE T list 5 of 19 ({kept}")),
        ("assert!(calls < 5)", format!("RE T list 5 of 19 (exit status 101; {kept}")),
    ] {
        let run = judge_with("traced", slip, &["--sweep=3", "--time-limit=1"]);
        assert_ends(&run, 1, &line, "4 passed, 1 failed");
    }
}

#[test]
fn in_c_and_cpp_a_list_that_passes_alone_may_also_have_read_unset_memory() {
    let caller = Caller::new("unset memory");
    for (tool, file, list) in [("cc", "a.c", "int *s, int n"), ("c++", "a.cpp", "vector<int> &s")] {
        if has(&[tool]) {
            let source = format!("int calls; bool stoneGameIX({list}) {{ return calls++; }}");
            write(caller.0.join(file), source);
            let line = "WA T list 2 of 3 (it passes alone; the likely cause is \
                        state kept between calls, or memory that was never set)\n";
            let run = caller.run(&["--sweep=1", file]);
            assert!(run.stdout.contains(line), "{run:?}");
        }
    }
}

#[test]
fn a_list_that_passes_alone_is_still_shown() {
    let run = judge_with("shown", "if calls == 5 { return false }", &["--sweep=3"]);
    let (_, input) = run.stdout.split_once("\n    input:    ").unwrap();
    let (list, rest) = input.split_once('\n').unwrap();
    assert_eq!(tally_of(&values(list)), [0, 1, 1]);
    let why = "    why:      counts: 0 with remainder 0, 1 with remainder 1, 1 with remainder 2\n";
    assert!(
        rest.starts_with(&format!("    expected: true\n    got:      false\n{why}")),
        "{run:?}"
    );
}

#[test]
fn a_crash_after_the_last_answer_fails_the_last_list() {
    let slip = r#"extern "C" { fn atexit(handler: extern "C" fn()) -> i32; }
        extern "C" fn crash() { std::process::abort() }
        if calls == 2 { unsafe { atexit(crash); } }"#;
    let run = judge_with("late crash", slip, &["--sweep=3"]);
    assert_ends(&run, 1, "RE T list 19 of 19 (exit status 134, SIGABRT; ", "18 passed, 1 failed");
}

#[test]
fn a_wrong_answer_stays_one_whatever_the_batch_does_next() {
    for next in ["panic!()", "sleep(600_000)"] {
        let slip = format!("if calls == 5 {{ return false }} if calls == 6 {{ {next} }}");
        let run = judge_with("wrong, then worse", &slip, &["--sweep=3"]);
        assert_ends(&run, 1, "WA T list 5 of 19 (it passes alone", "4 passed, 1 failed");
    }
}

#[test]
fn a_batch_stops_at_a_wrong_answer() {
    let slip = r#"if calls == 5 { return false }
        if calls == 6 { sleep(30_000); eprintln!("went on") }"#;
    let run = judge_with("early stop", slip, &["--sweep=3"]);
    assert_ends(&run, 1, "WA T list 5 of 19", "4 passed, 1 failed");
    assert!(!run.stdout.contains("went on"), "{run:?}");
}

#[test]
fn the_time_limit_is_for_each_list_of_a_batch() {
    let run = judge_with("slow lists", "sleep(100)", &["--sweep=3", "--time-limit=1"]);
    assert_ends(&run, 0, "19 passed", "19 passed, 0 failed");
}

#[test]
fn a_whole_program_is_swept_too() {
    if has(&["python3"]) {
        let caller = Caller::new("sweep whole");
        write(caller.0.join("mine.py"), "print('false')");
        assert_ends(
            &caller.run(&["--sweep=2", "mine.py"]),
            1,
            "WA T list 5 of 9",
            "4 passed, 1 failed",
        );
    }
}
