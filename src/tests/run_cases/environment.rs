//! A solution is not blamed for the tools and settings that it meets.

use std::{fs, process::Command};

use super::{has_go, has_typescript, script, Caller, BOTH_PASS};
use crate::{has, has_working, locate, scratch, write, Finished};

fn run_with(name: &str, file: &str, source: &str, (variable, value): (&str, &str)) -> Finished {
    let caller = Caller::new(name);
    write(caller.0.join(file), source);
    caller.finish(caller.command(&["--cases=pairs", file]).env(variable, value))
}

#[track_caller]
fn assert_could_not_run(run: &Finished, cause: &str) {
    let last_line = run.stderr.lines().last().unwrap_or_default();
    assert!(last_line.starts_with("error: ") && last_line.contains(cause), "{run:?}");
    assert!(run.status == Some(2) && !run.stdout.contains(" passed, "), "{run:?}");
}

#[test]
fn go_without_a_build_cache_is_status_2() {
    if has_go() {
        let source = "func stoneGameIX(s []int) bool { return len(s) == 2 }";
        assert_could_not_run(&run_with("no cache", "a.go", source, ("GOCACHE", "off")), "GOCACHE");
    }
}

#[test]
fn a_python_that_cannot_start_is_status_2_for_a_function_and_a_program() {
    if !has(&["python3"]) {
        return;
    }
    for source in ["def stoneGameIX(s): return len(s) == 2", "print('true')"] {
        let run = run_with("no encoding", "a.py", source, ("PYTHONIOENCODING", "absent"));
        assert_could_not_run(&run, "encoding");
    }
}

#[test]
fn a_sitecustomize_may_wrap_pythons_stdout() {
    if !has(&["python3"]) {
        return;
    }
    let site = scratch("python site");
    let wrapping = "import codecs, sys\nsys.stdout = codecs.getwriter('utf-8')(sys.stdout.buffer)";
    write(site.join("sitecustomize.py"), wrapping);
    let function = "def stoneGameIX(s):\n  print(s)\n  return len(s) == 2";
    let program = "print('true' if ',' in input() else 'false')";
    for solution in [function, program] {
        let is_wrapped = "import codecs, sys\nassert isinstance(sys.stdout, codecs.StreamWriter)";
        let source = format!("{is_wrapped}\n{solution}");
        let run = run_with("wrapped", "a.py", &source, ("PYTHONPATH", site.to_str().unwrap()));
        assert!(run.stdout.ends_with(BOTH_PASS.1) && run.stderr.is_empty(), "{run:?}");
    }
}

#[test]
fn java_takes_the_users_options_and_names_a_bad_one() {
    if !has(&["javac", "java"]) {
        return;
    }
    let source = "class A { boolean stoneGameIX(int[] s) { return s.length == 2; } }";
    let with = |options| run_with("java options", "A.java", source, ("JAVA_TOOL_OPTIONS", options));
    let run = with("-XX:+UseG1GC");
    assert!(run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
    assert_could_not_run(&with("-XX:+Absent"), "Unrecognized VM option 'Absent'");
}

#[test]
fn javac_speaks_english_whatever_the_users_language() {
    if !has(&["javac", "java"]) {
        return;
    }
    let source =
        "import org.junit.Test;\nclass A { boolean stoneGameIX(int[] s) { return true; } }";
    for variable in ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"] {
        let run = run_with("java language", "A.java", source, (variable, "-Duser.language=ja"));
        assert!(
            run.stdout.contains(" does not exist\n") && run.stdout.contains("\nhint: "),
            "{run:?}"
        );
    }
}

#[test]
fn a_translated_gcc_gives_the_same_warning() {
    let probe = "LC_ALL=C.UTF-8 LANGUAGE=de cc absent.c 2>&1 | grep -q Fehler";
    if has(&["cc"]) && has_working("GCC with its German messages", probe) {
        let caller = Caller::new("german");
        write(caller.0.join("a.c"), "bool stoneGameIX(int *s, int n) { if (n) return n == 2; }");
        let mut command = caller.command(&["--cases=pairs", "a.c"]);
        let run = caller.finish(command.env("LC_ALL", "C.UTF-8").env("LANGUAGE", "de"));
        assert!(run.stderr.starts_with("warning: a.c:1: a function can end here"), "{run:?}");
    }
}

#[test]
fn forced_colour_reaches_neither_an_answer_nor_an_error() {
    if !has(&["node", "python3.13"]) {
        return;
    }
    let caller = Caller::new("forced colour");
    write(caller.0.join("a.js"), "console.log(require('fs').readFileSync(0).includes(','))");
    for words in [&["--cases=pairs", "a.js"][..], &["--cases=pairs", "node", "a.js"]] {
        let run = caller.finish(caller.command(words).env("FORCE_COLOR", "1"));
        assert!(run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
    }
    write(caller.0.join("a.py"), "def stoneGameIX(s): return 1 / 0");
    for variable in ["FORCE_COLOR", "PYTHON_COLORS"] {
        let mut command = caller.command(&["--cases=pairs", "a.py"]);
        caller.shadow(&mut command, "python3", r#"exec python3.13 "$@""#);
        let run = caller.finish(command.env(variable, "1"));
        assert!(run.stdout.contains(" ZeroDivisionError: division by zero\n"), "{run:?}");
    }
}

#[test]
fn a_command_gets_the_users_variables() {
    let caller = Caller::new("own variables");
    let names = ["LANGUAGE", "GO", "JAVA", "JAVAC", "TAG"];
    let solution = r#"echo "$LANGUAGE $GO $JAVA $JAVAC $TAG" >seen; "$BINARY""#;
    let mut command = caller.command(&["--cases=pairs", "sh", "-c", solution]);
    command.envs(names.map(|name| (name, name.to_lowercase())));
    assert_eq!(caller.finish(&mut command).all(), BOTH_PASS);
    let seen = fs::read_to_string(caller.0.join("seen")).unwrap();
    assert_eq!(seen, "language go java javac tag\n");
}

#[test]
fn the_callers_shell_options_change_nothing() {
    let caller = Caller::new("shell options");
    // Like a version manager's shim, it is a bash script that reads an unset variable.
    write(caller.0.join("shim"), "#!/usr/bin/env bash\n$UNSET \"$BINARY\"");
    write(caller.0.join("a.rs"), "fn stone_game_ix(a: i32, b: i32) -> bool { a > b }");
    let misfit = caller.run(&["a.rs"]);
    assert!(misfit.stdout.contains("\nhint: the signature must be "), "{misfit:?}");
    for options in [
        "errexit",
        "noclobber",
        "noglob",
        "allexport",
        "keyword",
        "errexit:nounset:pipefail:posix",
        "emacs:histexpand:history:monitor", // Those of a terminal.
    ] {
        let run = |args| caller.finish(caller.command(args).env("SHELLOPTS", options));
        assert_eq!(run(&["--cases=pairs", "./shim"]).all(), BOTH_PASS, "{options}");
        assert_eq!(run(&["a.rs"]).all(), misfit.all(), "{options}");
    }
}

/// Apple's complains of bytes that are not text in the user's locale.
#[test]
fn awk_always_runs_in_the_c_locale() {
    let caller = Caller::new("awk locale");
    write(caller.0.join("pairs/a.in"), format!("[{}1]", "1\u{ff0c}".repeat(200)));
    let awk = locate("awk").unwrap();
    let choosy = format!(r#"[ "$LC_ALL" = C ] || echo "$*" >&2; exec '{}' "$@""#, awk.display());
    for option in ["--cases=pairs", "--sweep=2"] {
        let mut command = caller.command(&[option, "echo", "false"]);
        caller.shadow(&mut command, "awk", &choosy);
        let run = caller.finish(command.env("LC_ALL", "C.UTF-8"));
        assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
    }
}

/// A limit on the size of a file stands in for the disk.
#[test]
fn a_lack_of_room_is_status_2() {
    let caller = Caller::new("no room");
    write(caller.0.join("a.rs"), "fn stone_game_ix(s: Vec<i32>) -> bool { s.len() == 2 }");
    for words in ["a.rs", "false"] {
        let line = format!(r#"ulimit -S -f 64; "$0" --cases=pairs {words}"#);
        let mut bash = Command::new("bash");
        bash.args(["-c", &line]).arg(script()).current_dir(&caller.0);
        let run = caller.finish(bash.env("TMPDIR", caller.0.join("tmp")));
        assert_could_not_run(&run, "there is no room to work in ");
    }
}

const TYPESCRIPT: &str = "const stoneGameIX = (s: number[]) => s.length == 2";
const MORE_THAN_TYPES: [&str; 4] = [
    "enum Size { Two = 2 }",
    "class Tally { constructor(public counts: number[]) {} }",
    "namespace Sizes { export const two = 2 }",
    "const two = <number>2",
];

#[test]
fn typescript_that_is_more_than_types_runs_where_node_can_transform_it() {
    if !has_working("a Node.js that transforms types", "node --experimental-transform-types -e ''")
    {
        return;
    }
    let caller = Caller::new("transformed");
    for start in MORE_THAN_TYPES {
        let run = caller.check_file("a.ts", &format!("{start}\n{TYPESCRIPT}"));
        assert!(run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
    }
    let source = format!("{}\n{TYPESCRIPT}\nlet twice = 1; let twice = 2", MORE_THAN_TYPES[0]);
    let broken = caller.check_file("a.ts", &source);
    assert!(broken.stdout.contains("'twice' has already been declared"), "{broken:?}");
    assert!(broken.status == Some(1) && !broken.stdout.contains("strip"), "{broken:?}");
}

#[test]
fn a_node_that_only_strips_types_is_told_which_can_do_more() {
    if !has_typescript() {
        return;
    }
    let caller = Caller::new("only strips");
    for start in MORE_THAN_TYPES {
        write(caller.0.join("a.ts"), format!("{start}\n{TYPESCRIPT}"));
        let mut command = caller.command(&["a.ts"]);
        caller.intercept(&mut command, "node", "-transform-", "exit 9");
        assert_could_not_run(&caller.finish(&mut command), " mode); Node.js 22.7 to 25 can");
    }
}
