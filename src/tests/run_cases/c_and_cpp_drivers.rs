//! What a C or C++ file can and cannot do to the driver that includes it.

use std::collections::BTreeSet;

use super::shapes::assert_shapes;
use super::Caller;
use crate::support::say_skipped;
use crate::{has, shell};

const C: &str = "bool stoneGameIX(int *s, int n) { return s[0] == 2 && n == 2 && s[1] == 1; }";
const CPP: &str =
    "bool stoneGameIX(vector<int> &s) { return s[0] == 2 && s.size() == 2 && s[1] == 1; }";

fn assert_called(caller: &Caller, file: &str, source: &str) {
    assert_shapes(caller, file, &[("stoneGameIX", source)]);
}

/// Makes a syntax error of each word in a driver, but for its own names and the list's type.
fn macros_against(driver: &str) -> String {
    let code = driver.lines().filter_map(|line| line.split("//").next());
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let names: BTreeSet<_> = words.filter(|word| word.starts_with(char::is_alphabetic)).collect();
    assert!(names.contains("main"), "{names:?}");
    let is_spared =
        |name: &str| name.starts_with("run_cases_") || ["int", "vector"].contains(&name);
    let taken = names.into_iter().filter(|name| !is_spared(name));
    taken.map(|name| format!("\n#undef {name}\n#define {name} @")).collect()
}

#[test]
fn a_macro_may_take_any_other_word_of_the_driver() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("every word");
    for (file, function, driver) in [
        ("a.c", C, include_str!("../../run_cases/languages/c/driver.c")),
        ("a.cpp", CPP, include_str!("../../run_cases/languages/cpp/driver.cpp")),
    ] {
        assert_called(&caller, file, &(function.to_owned() + &macros_against(driver)));
    }
}

#[test]
fn a_contest_template_changes_no_verdict() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("contest template");
    let template = "#define flush fflush(stdout)\n#define count __builtin_popcount\n#define const
#define for(i, n) for (int i = 0; i < (n); i++)\n#undef bool\n#define bool int";
    for (file, function) in [("a.c", C), ("a.cpp", CPP)] {
        assert_called(&caller, file, &format!("{template}\n{function}"));
    }
}

#[test]
fn the_list_has_the_type_that_the_files_macros_give_it() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("list type");
    for (file, function, definition) in [
        ("a.c", C, "int long long"),
        ("a.c", C, "int short"),
        ("a.cpp", CPP, "int __int128"),
        ("a.cpp", CPP, "vector deque"),
        ("a.cpp", CPP, "vector std::vector"),
    ] {
        assert_called(&caller, file, &format!("#define {definition}\n{function}"));
    }
}

#[test]
fn a_file_may_have_a_vector_of_its_own() {
    if has(&["c++"]) {
        let function = CPP.replace("vector", "std::vector");
        let source = format!("struct vector {{ double x, y; }};\n{function}");
        assert_called(&Caller::new("own vector"), "a.cpp", &source);
    }
}

#[test]
fn a_files_allocator_is_used_only_while_its_globals_live() {
    if has(&["c++"]) {
        let allocator = "bool is_alive;
struct Lifetime { Lifetime() { is_alive = true; } ~Lifetime() { is_alive = false; } } lifetime;
void *operator new(size_t size) { assert(is_alive); return malloc(size); }
void *operator new[](size_t size) { return operator new(size); }
void operator delete(void *block) noexcept { assert(is_alive); free(block); }
void operator delete[](void *block) noexcept { operator delete(block); }
void operator delete(void *block, size_t) noexcept { operator delete(block); }
void operator delete[](void *block, size_t) noexcept { operator delete(block); }";
        assert_called(&Caller::new("own allocator"), "a.cpp", &format!("{allocator}\n{CPP}"));
    }
}

#[test]
fn a_files_global_locale_leaves_the_list_alone() {
    if has(&["c++"]) {
        let locale = r#"struct Pairs : numpunct<char> {
    string do_grouping() const { return "\2"; }
    char do_thousands_sep() const { return ' '; }
};
locale earlier = locale::global(locale(locale::classic(), new Pairs));"#;
        assert_called(&Caller::new("own locale"), "a.cpp", &format!("{locale}\n{CPP}"));
    }
}

#[test]
fn a_c_solution_may_free_its_list() {
    if has(&["cc"]) {
        let source = "bool stoneGameIX(int *s, int n) { free(s); return n == 2; }";
        assert_called(&Caller::new("freed list"), "a.c", source);
    }
}

#[test]
fn one_past_the_lists_end_fails_with_no_frame_of_the_driver() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("past the end");
    for (file, function) in [("a.c", C), ("a.cpp", CPP)] {
        for start in ["", "#define int long long"] {
            let source = format!("{start}\n{}", function.replace("s[1]", "s[2]"));
            let stdout = caller.check_file(file, &source).stdout;
            for part in ["RE T a (", "heap-buffer-overflow", &format!("{file}:2")] {
                assert!(stdout.contains(part), "{part}: {stdout}");
            }
            for foreign in ["driver", "run_cases", "the script's call"] {
                assert!(!stdout.contains(foreign), "{foreign}: {stdout}");
            }
        }
    }
}

#[test]
fn an_undefined_function_is_reported_in_the_file_itself() {
    if !cfg!(target_os = "linux") {
        return say_skipped("outside Linux, the linker may give no line");
    }
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("undefined function");
    for (tool, file, function) in [("cc", "a.c", C), ("c++", "a.cpp", CPP)] {
        if shell(tool, r#""$0" -Wl,--version"#).stdout.starts_with("mold") {
            return say_skipped("the linker is mold, which gives no line");
        }
        let source = format!("int absent(int);\n{}", function.replace("s[1]", "absent(s[1])"));
        let sanitized = caller.check_file(file, &source).stdout;
        let plain = caller.check_file_without(tool, "-fsanitize", file, &source).stdout;
        for stdout in [sanitized, plain] {
            for part in ["does not compile", "undefined", &format!(" {file}:2")] {
                assert!(stdout.contains(part), "{part}: {stdout}");
            }
            assert!(!stdout.contains("driver.c"), "{stdout}");
        }
    }
}

#[test]
fn a_last_class_without_its_semicolon_is_reported_in_the_file_itself() {
    if has(&["c++"]) {
        let source = format!("struct Solution {{ {CPP}\n}}");
        let stdout = Caller::new("no semicolon").check_file("a.cpp", &source).stdout;
        assert!(stdout.contains("error:    a.cpp:2:2: error: expected "), "{stdout}");
        assert!(!stdout.contains("driver"), "{stdout}");
    }
}
