//! Whether a test can have the tools that it needs.

use std::{env, process::Command};

use crate::run_cases::Caller;
use crate::support::say_skipped;
use crate::{finish, shell};

/// Each is tried, since PATH may hold a version manager's shim or one of macOS's stubs.
pub fn has(tools: &[&str]) -> bool {
    tools.iter().all(|&tool| match tool {
        "cc" => has_sanitizing_compiler("cc -x c"),
        "c++" => has_sanitizing_compiler("c++ -std=gnu++2a -x c++"),
        "javac" | "java" => has_working("a JDK", "javac -version && java -version"),
        "dash" => has_working(tool, "dash -c :"),
        _ => has_working(tool, &format!("{tool} --version")),
    })
}

/// Some systems package the sanitizers apart, and without them every function gets a warning.
fn has_sanitizing_compiler(compiler: &str) -> bool {
    let build = format!("{compiler} -fsanitize=address,undefined - -o /dev/null");
    let trial = format!("echo 'int main() {{}}' | {build}");
    has_working(&format!("`{compiler}` with sanitizers"), &trial)
}

/// Whether the shell line succeeds. If not, the test says that it skipped, or under `CI=true` fails.
pub fn has_working(what: &str, line: &str) -> bool {
    let works = shell("bash", line).status == Some(0);
    if !works {
        let reason = format!("{what} is missing or cannot run");
        assert!(env::var("CI").as_deref() != Ok("true"), "{reason}");
        say_skipped(&reason);
    }
    works
}

#[test]
fn a_tool_that_cannot_run_skips_its_test_and_fails_it_under_ci() {
    for (tool, test) in [
        ("python3", "shapes::python_shapes"),
        ("python3.13", "environment::forced_colour_reaches_neither_an_answer_nor_an_error"),
        ("node", "shapes::javascript_shapes"),
        ("go", "loading::go_downloads_no_module"),
        ("javac", "loading::javac_quotes_lines_as_they_were_saved"),
        ("java", "shapes::a_compact_java_file_needs_no_class"),
        ("cc", "compilers::c_may_be_old_and_sloppy_or_new"),
        ("c++", "compilers::what_only_seems_to_be_left_open_passes"),
    ] {
        let mut tests = Command::new(env::current_exe().unwrap());
        tests.args(["--exact", &format!("run_cases::{test}")]);
        Caller::new("stub").shadow(&mut tests, tool, "exit 127");

        let at_home = finish(tests.env_remove("CI"));
        assert!(at_home.status == Some(0) && at_home.stderr.contains("skipped: "), "{at_home:?}");
        let in_ci = finish(tests.env("CI", "true"));
        assert!(in_ci.status == Some(101), "{tool}: {in_ci:?}");
    }
}
