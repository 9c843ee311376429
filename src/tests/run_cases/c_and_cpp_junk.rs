//! Which C and C++ files get junk in their unset locals, and which are spared it.

use super::Caller;
use crate::{has, has_working, write};

const JUNK_OPTION: &str = "-ftrivial-auto-var-init=pattern";

/// GCC's junk is the byte 0xFE, and clang's 0xAA. No stack has this many of them by chance.
const HOLDS_JUNK: &str = "int holds_junk(void) {
    volatile unsigned char unset[256];
    for (int i = 0; i < 256; i++) if (unset[i] != 0xFE && unset[i] != 0xAA) return 0;
    return 1;
}";
const C_FUNCTION: &str = "bool stoneGameIX(int *s, int n) { return holds_junk(); }";
const CPP_FUNCTION: &str = "bool stoneGameIX(vector<int> &s) { return holds_junk(); }";
const PROGRAM: &str = r#"#include <stdio.h>
int main(void) { puts(holds_junk() ? "true" : "false"); }"#;

// Each of these three draws one warning of harm, and neither of the others.
const BIG_FRAME: &str = "int big(int at) { volatile char a[70000]; a[at] = 1; return a[at]; }";
const VARIABLE_LENGTH: &str = "int last(int n) { int a[n]; a[n - 1] = 1; return a[n - 1]; }";
const PADDED: &str = "struct Padded { char small; int large; } padded;";

const ONLY_NEWER_C: &str = "_Static_assert(__STDC_VERSION__ > 201112L, \"too old\");";

fn has_junk(compiler: &str) -> bool {
    let trial = format!("{compiler} {JUNK_OPTION} -fsyntax-only -x c /dev/null");
    has(&[compiler]) && has_working(&format!("`{compiler}` with {JUNK_OPTION}"), &trial)
}

/// Case `a` wants true and case `b` false, so the one that passes tells what the file saw.
fn gets_junk(caller: &Caller, file: &str, start: &str, solution: &str) -> bool {
    let run = caller.check_file(file, &format!("{start}\n{HOLDS_JUNK}\n{solution}"));
    assert!(run.stdout.ends_with("\n1 passed, 1 failed\n"), "{run:?}");
    assert!(run.stderr.lines().all(|line| line.contains("'unset")), "{run:?}");
    run.stdout.contains("\nAC T a\n")
}

fn assert_junk_in_every_kind_of_file(name: &str, start: &str, wanted: bool) {
    let caller = Caller::new(name);
    for (compiler, file, function) in [("cc", "a.c", C_FUNCTION), ("c++", "a.cpp", CPP_FUNCTION)] {
        if !has_junk(compiler) {
            continue;
        }
        for solution in [function, PROGRAM] {
            assert_eq!(gets_junk(&caller, file, start, solution), wanted, "{file}: {solution}");
        }
    }
}

#[test]
fn an_unset_local_holds_junk() {
    let frame_within_the_limit = BIG_FRAME.replace("70000", "60000");
    assert_junk_in_every_kind_of_file("junk", &frame_within_the_limit, true);
}

#[test]
fn a_file_with_a_big_frame_gets_none() {
    assert_junk_in_every_kind_of_file("big frame", BIG_FRAME, false);
}

#[test]
fn a_file_with_an_array_of_variable_length_gets_none() {
    assert_junk_in_every_kind_of_file("variable length", VARIABLE_LENGTH, false);
}

#[test]
fn a_file_with_a_padded_struct_gets_none() {
    assert_junk_in_every_kind_of_file("padded", PADDED, false);
}

#[test]
fn the_second_standard_follows_the_same_rule() {
    if has_junk("cc") {
        let caller = Caller::new("junk in the fallback");
        assert!(gets_junk(&caller, "a.c", ONLY_NEWER_C, C_FUNCTION));
        // Only a file that compiles has its frames measured.
        assert!(!gets_junk(&caller, "a.c", &format!("{ONLY_NEWER_C}\n{BIG_FRAME}"), C_FUNCTION));
    }
}

#[test]
fn a_file_whose_pragma_hides_the_harm_gets_none() {
    if !has_junk("cc") {
        return;
    }
    let caller = Caller::new("hidden harm");
    let idle = "void idle(void) { int unused; }";
    for (pragma, harm) in [
        (r#"error "-Wunused-variable""#, BIG_FRAME),
        (r#"ignored "-Wvla""#, VARIABLE_LENGTH),
        (r#"ignored "-Weverything""#, PADDED),
    ] {
        let start = format!("#pragma GCC diagnostic {pragma}\n{idle}\n{harm}");
        assert!(!gets_junk(&caller, "a.c", &start, C_FUNCTION), "{pragma}");
    }
    let unrelated = r#"#pragma GCC diagnostic ignored "-Wunused-result""#;
    assert!(gets_junk(&caller, "a.c", unrelated, C_FUNCTION));
}

#[test]
fn only_a_file_that_junk_could_harm_is_compiled_again() {
    if !has_junk("cc") {
        return;
    }
    let caller = Caller::new("junk compilations");
    for (start, compilations) in [("", 1), (PADDED, 2), (ONLY_NEWER_C, 3)] {
        write(caller.0.join("a.c"), format!("{start}\n{HOLDS_JUNK}\n{C_FUNCTION}"));
        let (run, count) = caller.run_counting(&["--cases=pairs", "a.c"], "cc", "driver.c");
        assert_eq!(count, compilations, "{start}: {run:?}");
    }
}

#[test]
fn no_warning_of_harm_stands_beside_an_error() {
    if !has_junk("cc") {
        return;
    }
    let caller = Caller::new("junk and errors");
    let unlinked = "int absent(void); int holds_junk(void) { return absent(); }";
    // With errors that differ between the standards, those of the try with warnings are shown.
    let differing = format!("{ONLY_NEWER_C}\nint holds_junk(void); int slip = absent;");
    for slip in [unlinked, &differing] {
        let source = format!("{BIG_FRAME}\n{VARIABLE_LENGTH}\n{PADDED}\n{slip}\n{C_FUNCTION}");
        let run = caller.check_file("a.c", &source);
        assert!(
            run.stdout.contains("does not compile") && run.stdout.contains("absent"),
            "{run:?}"
        );
        assert!(!run.stdout.contains("warning") && run.stderr.is_empty(), "{run:?}");
    }
}

#[test]
fn a_compiler_without_junk_keeps_its_sanitizers_and_gets_no_warning() {
    if has(&["cc"]) {
        let source = "bool stoneGameIX(int *s, int n) { return s[1] == 1; }";
        let run = Caller::new("no junk").check_file_without("cc", JUNK_OPTION, "a.c", source);
        assert!(run.stdout.contains("\nAC T a\nRE T b (") && run.stderr.is_empty(), "{run:?}");
        assert!(run.stdout.contains("heap-buffer-overflow"), "{run:?}");
    }
}
