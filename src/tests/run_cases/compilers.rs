//! C and C++, whose verdicts must not depend on the compiler. CI runs these with several.

use std::fs;

use super::{Caller, BOTH_PASS};
use crate::{has, write};

const C_RULE: &str = "bool stoneGameIX(int *stones, int size) {
int zeroed[3] = {0}, *c = COUNTS;
for (int i = 0; i < size; i++) { COUNT; c[stones[i] % 3]++; }
return c[0] % 2 ? abs(c[1] - c[2]) > 2 : BOTH;
}";

fn c_solution(counts: &str, count: &str, both: &str) -> String {
    C_RULE.replace("COUNTS", counts).replace("COUNT", count).replace("BOTH", both)
}

#[test]
fn what_the_sanitizers_find_fails_with_its_line_but_a_leak_does_not() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("sanitizers");
    let both = "c[1] && c[2]";
    let leaky = caller.submit("a.c", &c_solution("calloc(3, sizeof *c)", "", both));
    assert_eq!((leaky.status, leaky.stderr.as_str()), (Some(0), ""), "{leaky:?}");

    let seen = "static char *seen; if (!seen) seen = calloc(10000, 1); seen[stones[i]] = 1";
    for (source, shown) in [
        (c_solution("zeroed", seen, both), ["heap-buffer-overflow", "a.c:3"]),
        (c_solution("zeroed", "", "c[1] * c[2] != 0"), ["signed integer overflow", "a.c:4"]),
        (c_solution("(int *) 16", "", both), ["SEGV", "a.c:3"]),
    ] {
        let run = caller.submit("a.c", &source);
        assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""), "{run:?}");
        assert!(shown.iter().all(|part| run.stdout.contains(part)), "{run:?}");
        assert!(!run.stdout.contains("Shadow") && !run.stdout.contains("driver."), "{run:?}");
    }

    let short_vector = "bool stoneGameIX(vector<int> &stones) { vector<int> c(2);
for (int stone : stones) c[stone % 3]++;\nreturn c[1]; }";
    let run = caller.check_file("a.cpp", short_vector);
    assert!(run.stdout.contains("RE T a (") && run.stdout.contains("a.cpp:2"), "{run:?}");
}

#[test]
fn sanitizers_that_are_missing_or_hang_are_one_warning() {
    if !has(&["cc"]) {
        return;
    }
    let caller = Caller::new("no sanitizers");
    write(caller.0.join("a.c"), c_solution("zeroed", "", "c[1] && c[2]"));
    // Its program would succeed in the end, and within the time limit.
    let hangs = r#"for output; do :; done
        printf '#!/bin/sh\nsleep 50\n' >"$output"; chmod +x "$output"; exit"#;
    for fault in ["exit 1", hangs] {
        let mut command = caller.command(&["--cases=pairs", "a.c"]);
        caller.intercept(&mut command, "cc", "-fsanitize", fault);
        let run = caller.finish(&mut command);
        assert_eq!((run.status, run.stderr.lines().count()), (Some(0), 1), "{run:?}");
        assert!(run.stderr.starts_with("warning: cc cannot run the sanitizers"), "{run:?}");
    }
}

fn assert_passes(caller: &Caller, file: &str, source: &str) {
    let run = caller.check_file(file, source);
    assert!(run.stdout.ends_with(BOTH_PASS.1) && run.stderr.is_empty(), "{source}: {run:?}");
}

#[test]
fn the_sanitizers_make_only_the_checks_that_all_of_them_have() {
    if has(&["c++"]) {
        let source = r#"extern "C" void *__asan_get_current_fake_stack();
bool stoneGameIX(vector<int> &s) {
    assert(!__asan_get_current_fake_stack()); // The slow check for use after return.
    assert(getenv("MallocNanoZone") == "0"s);
    vector<size_t> reserved; reserved.reserve(3); reserved[2] = s.size();
    return reserved[2] == 2;
}"#;
        assert_passes(&Caller::new("same checks"), "a.cpp", source);
    }
}

#[test]
fn cpp_has_the_less_usual_headers_and_may_narrow() {
    if has(&["c++"]) {
        let source = "bool stoneGameIX(vector<int> &s) {
    forward_list<complex<double>> list{numbers::pi, DBL_EPSILON}; variant<int, any> either;
    valarray<int> values(3); chrono::seconds second(1); mutex lock;
    int sizes[] = {s.size(), 1e9};
    return sizes[0] == 2;
}";
        assert_passes(&Caller::new("headers"), "a.cpp", source);
    }
}

#[test]
fn c_may_be_old_and_sloppy_or_new() {
    if !has(&["cc"]) {
        return;
    }
    let caller = Caller::new("c standards");
    let old = r#"#include <stdlib.h>
typedef enum { false, true } bool;
int compare(char *a, char *b) { return *a - *b; }
main() { char line[9] = ""; read(0, line, 8); qsort(line, 1, 1, compare); puts(line[2] == ',' ? "true" : "false"); }"#;
    assert_passes(&caller, "a.c", old);
    let new = "bool stoneGameIX(int *s, int n) { return n * 1'000 == 2000; }";
    assert_passes(&caller, "a.c", new);
}

const MAIN: &str = "int main() {\nint unset; printf(\"%d\", unset + 1);\n}";

#[test]
fn a_missing_return_is_a_warning_on_a_pass_too_but_not_in_main() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("no return");
    let warning = ":3: a function can end here without a return; LeetCode refuses that\n";
    let c = "bool stoneGameIX(int *s, int n) {\nif (n) return n == 2;\n}";
    let cpp = "bool stoneGameIX(vector<int> &s) {\nif (s.size()) return s.size() == 2;\n}";
    let only_cpp20 = format!("{cpp}\nint byteswap; int other = byteswap;");
    for (file, source) in [("a.c", c), ("a.cpp", cpp), ("a.cpp", &only_cpp20)] {
        let run = caller.check_file(file, &format!("{source}\n{MAIN}"));
        assert_eq!((run.status, run.stderr), (Some(0), format!("warning: {file}{warning}")));
    }
}

#[test]
fn warnings_come_from_the_standard_that_compiled_the_file() {
    if has(&["c++"]) {
        let source = "#if __cplusplus > 202002L\n#error Only for C++20.\n#else
bool stoneGameIX(vector<int> &s) { if (s.size()) return s.size() == 2; }\n#endif";
        let run = Caller::new("fallback warnings").check_file("a.cpp", source);
        assert_eq!(run.status, Some(0), "{run:?}");
        assert!(run.stderr.starts_with("warning: a.cpp:4: a function can end here"), "{run:?}");
    }
}

#[test]
fn an_unset_variable_is_named_on_a_pass_and_on_a_failure() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("unset");
    // No list is long enough to read it.
    let source = format!(
        "bool stoneGameIX(int *s, int n) {{\nint total;\nif (n > 2) printf(\"%d\", total);\nreturn n == SIZE; }}\n{MAIN}"
    );
    let warning = "warning: a.c:3: 'total' (declared in line 2) may be used before it is set\n";
    let right = caller.check_file("a.c", &source.replace("SIZE", "2"));
    assert_eq!((right.status, right.stderr.as_str()), (Some(0), warning));
    assert_eq!(right.stdout, format!("calling stoneGameIX in a.c\n{}", BOTH_PASS.1));
    let wrong = caller.check_file("a.c", &source.replace("SIZE", "3"));
    assert_eq!((wrong.status, wrong.stderr.as_str()), (Some(1), warning));

    let program = caller.check_file("a.cpp", &format!("#include <cstdio>\n{MAIN}"));
    assert_eq!(program.stderr, "warning: a.cpp:3: 'unset' may be used before it is set\n");
}

/// clang gives each of these warnings a mark of its own.
#[test]
fn an_unset_variable_that_is_passed_by_const_reference_or_pointer_is_named() {
    if !has(&["c++"]) {
        return;
    }
    let caller = Caller::new("unset and passed");
    for read in ["max(best, s[0])", "*max_element<const int *>(&best, &best + 1)"] {
        // No list is long enough to read it.
        let source = format!(
            "bool stoneGameIX(vector<int> &s) {{\nint best; return s.size() > 2 ? {read} > 0 : s.size() == 2; }}"
        );
        let run = caller.check_file("a.cpp", &source);
        let warning = "warning: a.cpp:2: 'best' may be used before it is set\n";
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), warning), "{read}");
    }
}

#[test]
fn right_files_that_filling_unset_memory_would_harm_pass_with_no_warning() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("unfilled");
    // A filled buffer would stay in every frame, and overflow the stack.
    let idle_buffer = "int depth(int left) {
    char trace[50000];
    if (0) puts(trace);
    return left ? depth(left - 1) % 7 + 1 : 0;
}
bool stoneGameIX(int *s, int n) { return depth(10000 * n) && n == 2; }";
    assert_passes(&caller, "a.c", idle_buffer);
    // GCC would warn of the temporary that holds the value.
    let bound_temporary =
        "bool stoneGameIX(vector<int> &s) { const int &last = s.back() + 1; return last == 2; }";
    assert_passes(&caller, "a.cpp", bound_temporary);
}

#[test]
fn a_pointer_of_another_type_gets_the_signature() {
    if has(&["cc"]) {
        let source = "bool stoneGameIX(char *line, int n) { return false; }";
        let run = Caller::new("other pointer").check_file("a.c", source);
        assert!(
            run.stdout.contains("WA T a\n") && run.stdout.contains("hint: the signature"),
            "{run:?}"
        );
    }
}

#[test]
fn an_error_too_long_for_the_room_keeps_its_headline_and_no_warning_comes_first() {
    if has(&["c++"]) {
        let source =
            "int silent() {}\nbool stoneGameIX(vector<int> &s) {\ncout << s;\nreturn absent; }";
        let run = Caller::new("long error").check_file("a.cpp", source);
        assert!(
            run.stdout.contains("a.cpp:3:6: error: ") && run.stdout.lines().count() < 45,
            "{run:?}"
        );
        assert!(!run.stdout.contains("absent") && !run.stdout.contains("warning"), "{run:?}");
    }
}

const CPP_CLASS: &str = "class Solution {
public: bool stoneGameIX(vector<int> &s) {
for (int stone : s) { puts(\"a\"); putchar('z'); } /* Noise. */
return s.size() == 2; }
};";

#[test]
fn what_is_left_open_is_reported_in_the_file_itself() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("left open");
    let c = "bool stoneGameIX(int *s, int n) {
while (*s--) { puts(\"a\"); putchar('z'); } /* Noise. */
return n == 2; }";
    let slips = [("; } /*", "; /*"), ("2; }", "2;"), ("a\"", "a"), ("z'", "z"), ("*/", "")];
    for (file, right) in [("a.c", c), ("a.cpp", CPP_CLASS)] {
        for (whole, slip) in slips {
            let run = caller.check_file(file, &right.replace(whole, slip));
            let first_error = run.stdout.lines().find(|line| line.contains(": error: "));
            assert!(first_error.is_some_and(|line| line.contains(&format!(" {file}:"))), "{run:?}");
            for foreign in ["driver", "the script's call", "hint:"] {
                assert!(!run.stdout.contains(foreign), "{run:?}");
            }
        }
    }
}

#[test]
fn what_only_seems_to_be_left_open_passes() {
    if has(&["c++"]) {
        let source = format!("{CPP_CLASS}\nauto raw = R\"x(\n{{\"\n)x\"; void main() {{}}");
        assert_passes(&Caller::new("seems open"), "a.cpp", &source);
    }
}

#[test]
fn an_ordinary_error_takes_two_compilations_and_shows_no_warning() {
    if !has(&["c++"]) {
        return;
    }
    let caller = Caller::new("two compilations");
    for (whole, slip) in [("2;", "2"), ("2; }", "2;"), ("public: ", "")] {
        write(
            caller.0.join("a.cpp"),
            "int silent() {}\n".to_owned() + &CPP_CLASS.replace(whole, slip),
        );
        write(caller.0.join("calls"), "");
        let mut command = caller.command(&["a.cpp"]);
        caller.intercept(&mut command, "c++", ".cpp", "echo >>calls");
        let run = caller.finish(&mut command);
        let compilations = fs::read_to_string(caller.0.join("calls")).unwrap().lines().count();
        assert!(run.stdout.contains(": error: ") && !run.stdout.contains("warning"), "{run:?}");
        assert_eq!(compilations, 2, "{run:?}");
    }
}

#[test]
fn errors_come_with_no_warning_about_the_scripts_options_or_its_driver() {
    if !has(&["cc"]) {
        return;
    }
    let caller = Caller::new("foreign warnings");
    // With errors that differ between the standards, the first ones are shown.
    let old_only =
        "\n#if __STDC_VERSION__ == 201112L\nint slip = absent;\n#endif\nint other = absent_too;";
    for start in [
        "bool stoneGameIX(int[] s, int n) { return n == 2; }",
        "bool stoneGameIX(int *s, int n) { retrun false; }",
        "bool stoneGameIX(char *s, int n) { return n == 2; }",
        "bool stoneGameIX(int *s, int n) { return n == 2; }\n#define int char *",
    ] {
        for source in [start.to_owned() + old_only, start.replace("n == 2", "absent")] {
            let stdout = caller.check_file("a.c", &source).stdout;
            assert!(stdout.contains("\n    error:    a.c:"), "{stdout}");
            let mut warnings = stdout.lines().filter(|line| line.contains("warning: "));
            assert!(warnings.all(|line| line.contains(" a.c:")), "{stdout}");
            // A new compiler has an error at the call of a function whose declaration it gave up on.
            let call_errors = stdout.matches("(the script's call): error: ").count();
            assert_eq!(stdout.matches("verdict = ").count(), call_errors, "{stdout}");
        }
    }
}

#[test]
fn a_warning_that_the_file_makes_an_error_fails_it_under_neither_standard() {
    if !has(&["c++"]) {
        return;
    }
    let caller = Caller::new("promoted warning");
    let strict = "#pragma GCC diagnostic error \"-Wunused-variable\"\nvoid idle() { int unused; }";
    for comparison in [">", "=="] {
        let standard = format!("static_assert(__cplusplus {comparison} 202002L);");
        assert_passes(&caller, "a.cpp", &format!("{strict}\n{standard}\n{CPP_CLASS}"));
    }
}

#[test]
fn errors_are_cut_before_the_lines_that_lead_in_to_one() {
    if !has(&["c++"]) {
        return;
    }
    let caller = Caller::new("lead in");
    write(caller.0.join("wrong.h"), "int slip = absent;\n");
    let source = format!("{}{CPP_CLASS}", "#include \"wrong.h\"\n".repeat(30));
    let stdout = caller.check_file("a.cpp", &source).stdout;
    let (shown, _) = stdout.split_once(" ...\n").unwrap();
    assert!(!shown.trim_end().lines().last().unwrap().contains("In file included"), "{stdout}");
}
