//! What a failure shows.

use super::Caller;
use crate::support::list_line;
use crate::write;

#[test]
fn a_wrong_answer_shows_its_input_both_answers_and_the_ends_of_stderr() {
    let noise = r"printf '\033[2J%0496d\n%0501d\n' 0 0; seq 20; echo SomeError: here; seq 20";
    let run = Caller::new("wrong").check(&format!("echo true; {{ {noise}; }} >&2"));
    let (whole, cut) = ("0".repeat(496), "0".repeat(500));
    let kept =
        format!("{cut}...,1,2,3,4,5,6,...,SomeError: here,1,2,3,...,13,14,15,16,17,18,19,20");
    let expected = format!(
        "\
AC T a
WA T b
    input:    [2]
    expected: false
    got:      true
    stderr:   ?[2J{whole}
              {}
    why:      counts: 0 with remainder 0, 0 with remainder 1, 1 with remainder 2
              rule: an even number of multiples of 3, and remainders 1 and 2 do not both occur
              opening with 2 (remainder 2) fails: the stones run out after move 1
              Alice takes 2, sum 2
              the stones have run out: Bob wins
1 passed, 1 failed
",
        kept.replace(',', "\n              ")
    );
    assert_eq!(run.all(), (Some(1), &*expected, ""));
}

#[test]
fn a_long_stack_shows_only_its_top() {
    let stack = r"echo Error: deep; printf '\tat frame%s\n' $(seq 50); echo end";
    let run = Caller::new("long stack").check(&format!("{{ {stack}; }} >&2; exit 1"));
    let shown = ["Error: deep", " at frame1", " at frame2", " at frame3", "end\n"];
    assert!(run.stdout.contains(&shown.join("\n              ")), "{run:?}");
}

#[test]
fn the_solutions_own_lines_survive_in_the_middle_of_a_long_text() {
    let source = r#"fn stone_game_ix(_: Vec<i32>) -> bool {
        let noise = "noise\n".repeat(30);
        eprintln!("{noise}first at {0}:3\n{noise}last at {0}:4\n{noise}", file!());
        std::process::exit(1)
    }"#;
    let run = Caller::new("own lines").check_file("a.rs", source);
    let shown = ["...", "first at a.rs:3", "...", "last at a.rs:4", "...\n"];
    assert!(run.stdout.contains(&shown.join("\n              ")), "{run:?}");
}

#[test]
fn a_compilers_errors_are_shown_whole_from_the_first_on() {
    let caller = Caller::new("whole errors");
    let shown_of = |count: usize| {
        let slips: String = (1..=count).map(|n| format!("let _: bool = {n};\n")).collect();
        let source = format!("fn stone_game_ix(_: Vec<i32>) -> bool {{\n{slips}true }}");
        let stdout = caller.check_file("a.rs", &source).stdout;
        let shown = stdout.matches("error[E0308]").count();
        assert_eq!(stdout.matches("expected due to this").count(), shown, "{stdout}");
        assert!((1..=shown).all(|n| stdout.contains(&format!("--> a.rs:{}:", n + 1))), "{stdout}");
        assert_eq!(stdout.contains(" ...\n"), shown < count, "{stdout}");
        shown
    };
    assert_eq!(shown_of(3), 3);
    assert!((3..9).contains(&shown_of(30)));
}

#[test]
fn a_long_input_is_counted_and_a_long_answer_is_a_diff() {
    let caller = Caller::new("long");
    write(caller.0.join("long/a.in"), list_line(&[vec![3; 300], vec![-2; 20], vec![8]].concat()));
    write(caller.0.join("long/a.out"), "true\n".repeat(49) + "false\n" + &"true\n".repeat(50));
    let mut command = caller.command(&["--cases", "long", "sh", "-c", "yes true | head -n 100"]);
    caller.shadow(&mut command, "cargo", "exit 1"); // Leaves the explanation out.
    let run = caller.finish(&mut command);
    let expected = "\
WA T a
    input:    long/a.in
              321 stones: 300 with remainder 0, 20 with 1, 1 with 2
    diff:     answer 50 is the first to differ (- expected, + got)
                true
                true
              - false
              + true
                true
                true
hint: the answer file 'long/a.out' contradicts the rule, which gives true
0 passed, 1 failed
";
    assert_eq!(run.all(), (Some(1), expected, ""));
}

/// A caller whose case in `many/` has 60 lists, all `[1]` but the 35th.
pub fn caller_with_many_lists(name: &str, list_35: &str, answers: &str) -> Caller {
    let caller = Caller::new(name);
    write(caller.0.join("many/a.in"), "[1]\n".repeat(34) + list_35 + &"[1]\n".repeat(25));
    write(caller.0.join("many/a.out"), answers);
    caller
}

/// The input as shown for those lists. The program prints `false` so often.
fn input_shown(name: &str, list_35: &str, answers: &str, printed: usize) -> String {
    let caller = caller_with_many_lists(name, list_35, answers);
    let run = caller.run(&["--cases=many", "sh", "-c", &format!("yes false | head -n {printed}")]);
    let (input, _) = run.stdout.split_once("    diff: ").unwrap();
    input.strip_prefix("WA T a\n    input:    many/a.in\n").unwrap().trim().into()
}

#[test]
fn of_many_lists_the_one_with_the_wrong_answer_is_shown() {
    let answers = "false\n".repeat(34) + "true\n" + &"false\n".repeat(25);
    let long = list_line(&[vec![3; 300], vec![-2; 20], vec![8]].concat());
    for (list, shown) in [
        ("stones = [2, -5,\r\n 30]\n", "list 35: [2,-5,30]"),
        ("[]\n", "list 35: []"),
        (&long, "list 35: 321 stones: 300 with remainder 0, 20 with 1, 1 with 2"),
    ] {
        assert_eq!(input_shown("one of many", list, &answers, 60), shown);
    }
}

#[test]
fn all_lists_are_counted_where_none_belongs_to_the_wrong_answer() {
    for (list, answers, printed) in
        [("[2,1]\n", 61, 34), ("[2,1]\n", 59, 34), ("[2,1]\n", 60, 61), ("[unreadable]\n", 35, 34)]
    {
        let shown = input_shown("none of many", list, &"false\n".repeat(answers), printed);
        let counts = "1 stones: 0 with remainder 0, 1 with 1, 0 with 2\n";
        assert!(shown.starts_with(counts) && !shown.contains("list"), "{answers}: {shown}");
    }
}

#[test]
fn no_list_is_singled_out_for_a_program_that_crashed_or_ran_out_of_time() {
    let caller = caller_with_many_lists("lost answers", "[2]\n", &"false\n".repeat(60));
    for (verdict, limit, end) in
        [("RE", "60", "kill -KILL $$"), ("RE", "60", "exit 1"), ("TLE", "0.2", "sleep 60")]
    {
        let stdout = caller.run(&["--cases=many", "--time-limit", limit, "sh", "-c", end]).stdout;
        assert!(stdout.starts_with(verdict) && !stdout.contains("list"), "{stdout}");
        assert!(stdout.contains(" 1 stones: 0 with remainder 0, 1 with 1, 0 with 2\n"), "{stdout}");
    }
}

#[test]
fn only_the_first_wrong_answer_on_a_single_list_is_explained() {
    let caller = Caller::new("explained");
    write(caller.0.join("pairs/0.in"), "[1]\n[2]\n");
    write(caller.0.join("pairs/0.out"), "false\nfalse\n");
    let run = caller.check("echo maybe");
    let (before, after) = run.stdout.split_once("WA T b\n").unwrap();
    let why =
        "got:      maybe\n    why:      counts: 0 with remainder 0, 1 with remainder 1, 1 with";
    assert!(before.contains(why) && before.matches("why:").count() == 1, "{run:?}");
    assert!(!after.contains("why:"), "{run:?}");
}

#[test]
fn a_list_is_explained_however_it_is_written() {
    let caller = Caller::new("written lists");
    // The rule gives true for each only if every stone is put in its class.
    for list in ["[-1,1]", "[-3,-2,4,+7]", "stones = [\r\n  2147483647,\r\n  -2147483647\r\n]"] {
        write(caller.0.join("pairs/a.in"), list);
        let run = caller.check("echo false");
        assert!(run.stdout.contains("why:") && !run.stdout.contains("hint:"), "{run:?}");
    }
}

#[test]
fn a_list_inside_another_is_not_explained_as_an_empty_one() {
    let caller = Caller::new("list in a list");
    write(caller.0.join("pairs/a.in"), "[[2,1]]\n");
    let run = caller.check_file("a.rs", "fn stone_game_ix(_: Vec<i32>) -> bool { false }");
    assert!(run.stdout.ends_with("got:      false\nAC T b\n1 passed, 1 failed\n"), "{run:?}");
}

#[test]
fn a_million_lines_still_show_both_ends() {
    let run = Caller::new("million").check("{ seq 999999; echo Error: late; seq 99; } >&2; exit 1");
    for line in ["stderr:   1\n", " Error: late\n", " 99\n"] {
        assert!(run.stdout.contains(line), "{run:?}");
    }
}

#[test]
fn only_three_failures_get_details_and_stdin_may_go_unread() {
    let run = Caller::new("unread").run(&["echo", "true"]);
    assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
    assert_eq!(run.stdout.matches("    input: ").count(), 3, "{run:?}");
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
    ] {
        let run = caller.check(solution);
        assert_eq!((run.status, run.stdout.matches("hint:").count()), (Some(1), 1), "{run:?}");
        assert!(run.stdout.contains(hint), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_progress_and_colour_unless_no_color_is_set() {
    use crate::{finish, has, BINARY};
    if !has(&["script"]) {
        return;
    }
    let on_terminal = |args: &str, no_color: &str| {
        let mut command = crate::on_terminal(&format!(r#""$SCRIPT" --time-limit 60 {args}"#));
        finish(
            command.env("SCRIPT", super::script()).env("BINARY", BINARY).env("NO_COLOR", no_color),
        )
    };
    let coloured = on_terminal("echo true", "").stdout;
    assert!(coloured.contains("\x1b[32mAC") && coloured.contains("\x1b[31mWA"), "{coloured}");
    let plain = on_terminal("echo true", "1").stdout;
    assert!(plain.starts_with("AC") && !plain.contains('\x1b'), "{plain}");
    assert!(on_terminal(r#"--sweep 1 "$BINARY""#, "").stdout.contains("2 of 3 lists passed"));
}
