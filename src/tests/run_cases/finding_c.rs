//! Which function of a C or C++ file is called. CI runs these with several compilers.

use std::fs;

use super::finding::assert_programs;
use super::shapes::assert_shapes;
use super::{Caller, BOTH_PASS};
use crate::{has, locate, write};

const CPP_FUNCTION: &str = "bool firstPlayerWins(vector<int> &s) { return s.size() == 2; }";
const C_MAIN: &str = r#"
int main() { char line[9]; fgets(line, 9, stdin); puts(line[2] == ',' ? "true" : "false"); }"#;

#[test]
fn a_solution_in_a_namespace_yields_to_the_outer_one() {
    if has(&["c++"]) {
        let source =
            "namespace old { struct Solution { bool stoneGameIX(vector<int> &) { return 0; } }; }
struct Solution { bool stoneGameIX(vector<int> &s) { return s.size() == 2; } };";
        let run = Caller::new("outer solution").check_file("a.cpp", source);
        assert!(run.stdout.starts_with("calling Solution::stoneGameIX in"), "{run:?}");
        assert!(run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
    }
}

#[test]
fn a_brace_in_a_directive_hides_nothing_and_reveals_nothing() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let opens = "#ifdef LOCAL\nvoid show(int) {\n#else\nvoid show(long) {\n#endif\n}";
    let closes = "void tell() {\n#if 1\n}\n#else\n}\n#endif";
    let method = "bool stoneGameIX(vector<int> &s) { return s.size() == 2; }";
    let sources = [
        format!("#include <cassert>\n{opens}\nstruct Solution {{ {method} }};\n{closes}\nint main() {{}}"),
        format!("struct Log {{\n{opens}\n}};\nstruct Solution {{\n{closes}\n{method} }};"),
        format!("#if INT_MAX > 40000\nstruct Solution {{ {method} }};\n#endif"),
        format!("#if 1\nauto a = R\"x(\n. # {{\n)x\";\nstruct Solution {{ {method} }};\nauto b = R\"x(\n. # }}\n)x\";\n#endif\nint main() {{ return 0; }}"),
        format!("#define EVER for (;;) {{\nstruct Solution {{ void spin() {{ EVER }} }} {method} }};"),
    ];
    let shapes: Vec<_> =
        sources.iter().map(|source| ("Solution::stoneGameIX", &**source)).collect();
    assert_shapes(&Caller::new("directives"), "a.cpp", &shapes);

    let dead = "#include <stdio.h>\n#if 0\nint stoneGameIX(int *s, int n) { if (n) {\n#endif";
    let program = format!("{dead}{C_MAIN}");
    let for_a_judge = program.replace("int main", "#ifdef ONLINE_JUDGE\nint main") + "\n#endif";
    assert_programs(&Caller::new("dead function"), "a.c", &[program, for_a_judge]);
}

#[test]
fn the_preprocessor_hides_no_function_that_the_compiler_sees() {
    if !has(&["cc", "c++"]) {
        return;
    }
    let caller = Caller::new("as compiled");
    let chosen_by = |condition: &str, function: &str| {
        format!("#if {condition}\n{function}\n#else\nint main() {{}}\n#endif")
    };
    let c = "#define SPARE __attribute__((unused))
bool stoneGameIX(int *s, int n) { return n == 2; }";
    let cpp = "#define SAFE noexcept(sizeof(int) == 4)
bool stoneGameIX(vector<int> &s) { return s.size() == 2; }";
    for (file, source) in [
        ("a.c", chosen_by("1", &c.replace("int n)", "int n SPARE)"))),
        ("a.c", chosen_by("__STDC_VERSION__ == 201112L", c)),
        ("a.c", chosen_by("__STDC_VERSION__ > 201112L", c)),
        ("a.c", chosen_by("INT_MAX && __INCLUDE_LEVEL__ && __OPTIMIZE__", c)),
        ("a.c", chosen_by("1", &format!("#define stoneGameIX solve\n{c}\nint main() {{}}"))),
        ("a.cpp", chosen_by("1", &cpp.replace("&s)", "&s) SAFE"))),
        ("a.cpp", cpp.replace("&s)", "&s) noexcept(true)")),
        ("a.cpp", chosen_by("__cplusplus > 202002L", cpp)),
        ("a.cpp", chosen_by("__cplusplus == 202002L", cpp)),
        ("a.cpp", chosen_by("__cpp_lib_bitops", cpp)),
    ] {
        assert_shapes(&caller, file, &[("stoneGameIX", &source)]);
    }

    let beside_a_class =
        format!("struct firstPlayerWins {{ int n; firstPlayerWins(int a) : n(a) {{}} }};\n{cpp}");
    assert_shapes(&caller, "a.cpp", &[("stoneGameIX", &beside_a_class)]);

    let helper = "bool stoneGameIX(int a, int b, int c) noexcept(true) { return a; }";
    let helped = format!("#include <cstdio>\n{helper}{C_MAIN}");
    assert_programs(&Caller::new("bracketed helper"), "a.cpp", &[helped]);
}

#[test]
fn a_constructors_initialiser_is_no_definition() {
    if !has(&["c++"]) {
        return;
    }
    let outcome = "struct Outcome { bool stoneGameIX; int n;
Outcome(bool a) : stoneGameIX(a) {}
Outcome(int a) :stoneGameIX(a), n(a) {}
Outcome(char a) noexcept : stoneGameIX(a) {}
Outcome(short a) try : stoneGameIX(a) {} catch (...) {}
template <class T> Outcome(T *a) requires requires { !a; } : stoneGameIX(a) {}
#define SAFE noexcept
Outcome(float a, int b = {}) SAFE : stoneGameIX(a) {}
Outcome(long a) : n{0}, /* Last. */\n  stoneGameIX(a) {} };";
    let function = format!("{outcome}\n{CPP_FUNCTION}");
    assert_shapes(&Caller::new("initialisers"), "a.cpp", &[("firstPlayerWins", &function)]);

    let program = format!("#include <cstdio>\n{outcome}{C_MAIN}");
    assert_programs(&Caller::new("initialisers in a program"), "a.cpp", &[program]);
}

#[test]
fn a_constructor_is_no_definition() {
    if !has(&["c++"]) {
        return;
    }
    let class = "class stoneGameIX { public: stoneGameIX() {} };";
    let function = format!("{class}\n{CPP_FUNCTION}");
    assert_shapes(&Caller::new("constructor"), "a.cpp", &[("firstPlayerWins", &function)]);

    let program = format!("#include <cstdio>\n{class}{C_MAIN}");
    assert_programs(&Caller::new("constructor in a program"), "a.cpp", &[program]);
}

#[test]
fn a_slip_after_another_colon_gets_its_own_error_first() {
    if !has(&["c++"]) {
        return;
    }
    let caller = Caller::new("other colons");
    let function = "stoneGameIX(vector<int> &s) { return s.size() == 2; }";
    for source in [
        format!("class Solution {{\npublic: {function} }};"),
        format!(
            "struct Solution {{ bool stoneGameIX(vector<int> &); }};\nbool Solution:{function}"
        ),
    ] {
        let run = caller.check_file("a.cpp", &source);
        assert!(run.stdout.starts_with("calling "), "{run:?}");
        let first_error = run.stdout.lines().find(|line| line.contains(": error: ")).unwrap();
        assert!(first_error.contains(" a.cpp:2:") && !first_error.contains("vector"), "{run:?}");
    }
}

#[test]
fn spaces_around_a_scope_change_nothing() {
    if !has(&["c++"]) {
        return;
    }
    let declared = "bool stoneGameIX(vector<int> &);";
    let defined =
        |start: &str| format!("{start}stoneGameIX(vector<int> &s) {{ return s.size() == 2; }}");
    let class = format!("struct Point {{ {declared} }};");
    let shapes = [
        ("Point::stoneGameIX", class.clone() + &defined("bool Point :: ")),
        ("Point::stoneGameIX", class.clone() + &defined("inline bool ::Point\n::")),
        ("Point::stoneGameIX", class.clone() + &defined("\n#define BOOL bool\nBOOL ::Point::")),
        (
            "a::b::Point::stoneGameIX",
            format!(
                "namespace a::b {{ {class} }} namespace a {{ {} }}",
                defined("bool b :: Point ::")
            ),
        ),
        (
            "a::b::stoneGameIX",
            format!("namespace a :: b {{ {declared} }} {}", defined("bool a :: b :: ")),
        ),
        ("a::a::stoneGameIX", format!("namespace a {{ struct a {{ {} }}; }}", defined("bool "))),
    ];
    let shapes: Vec<_> = shapes.iter().map(|(callee, source)| (*callee, &**source)).collect();
    assert_shapes(&Caller::new("spaced scope"), "a.cpp", &shapes);
}

#[test]
fn the_text_decides_where_the_preprocessor_shows_neither_a_function_nor_a_program() {
    if !has(&["cc"]) {
        return;
    }
    let caller = Caller::new("no view");
    let function = "bool stoneGameIX(int *s, int n) { return n == 2; }";
    // The look is taken without the sanitizers. GCC and clang each have a way to ask for them.
    let sanitized = format!(
        "#ifdef __has_feature\n#if __has_feature(address_sanitizer)\n#define CHECKED\n#endif\n#endif
#if defined CHECKED || defined __SANITIZE_ADDRESS__\n{function}\n#endif"
    );
    assert_shapes(&caller, "a.c", &[("stoneGameIX", &sanitized)]);

    let unreadable = format!("#if 1\n#include \"absent.h\"\n#endif\n{function}\nint main() {{}}");
    let run = caller.check_file("a.c", &unreadable);
    assert!(run.stdout.starts_with("calling stoneGameIX ") && run.stderr.is_empty(), "{run:?}");
}

#[test]
fn only_the_preprocessor_says_whether_a_macro_renames_the_function() {
    if !has(&["cc"]) {
        return;
    }
    let function = "_Bool stoneGameIX(int *s, int n) { return n == 2; }";
    let unused = format!("#include <stdio.h>\n#ifdef LEETCODE\n{function}\n#endif");
    let caller = Caller::new("not renamed");
    write(caller.0.join("main.h"), C_MAIN);
    let programs = [
        format!("// We define stoneGameIX for the judge.\n{unused}{C_MAIN}"),
        format!("{unused}\nchar *note = \"define stoneGameIX\";{C_MAIN}"),
        format!("#if 0\n#define stoneGameIX solve\n#endif\n{unused}{C_MAIN}"),
        format!("{unused}\n#define stoneGameIX solve\n{function}\n#undef stoneGameIX{C_MAIN}"),
        format!("{unused}\n#include \"main.h\""),
    ];
    assert_programs(&caller, "a.c", &programs);

    write(caller.0.join("rename.h"), "#define stoneGameIX(s, n) solve(s, n)");
    let renamed = format!("#if 1\n#include \"rename.h\"\n#endif\n{function}\nint main() {{}}");
    assert_shapes(&caller, "a.c", &[("stoneGameIX", &renamed)]);
}

#[test]
fn comments_and_strings_do_not_steer_the_look_past_directives() {
    if !has(&["cc"]) {
        return;
    }
    let caller = Caller::new("noise and directives");
    let first_line = |source: &str| {
        let stdout = caller.check_file("a.c", source).stdout;
        stdout.lines().next().unwrap().to_owned()
    };
    let function = "bool stoneGameIX(int *s, int n) { return n == 2; }";
    for (noise, source) in [
        ("/* main */", format!("\n#ifdef LEETCODE\n{function}\n#endif")),
        ("/* Old: */", format!("#if 0\n{function}\n#endif{C_MAIN}")),
        ("#include <math.h> // For cases/*.in", format!("\n{function} /* End. */")),
        ("#define CASES \"cases/*.in\"", format!("\n{function} /* End. */")),
        ("#define HALF '\"' / 2 /*\n} {\n*/", format!("\n{function}\nint main() {{}}")),
        ("/*\n#if\n*/", format!("\n#define stoneGameIX firstPlayerWins\n{function}")),
        (
            "char *name = \"stoneGameIX\";",
            format!("\n#if __STDC_VERSION__ > 201112L\n{function}\n#endif"),
        ),
    ] {
        assert_eq!(first_line(&format!("{noise}{source}")), first_line(&source), "{noise}");
    }
}

/// Apple's sed would find them there, which no other sed shows.
#[test]
fn directives_are_not_looked_for_in_comments_and_strings() {
    if !has(&["cc"]) {
        return;
    }
    let caller = Caller::new("hashes");
    let source = r#"#define TWO 2
bool stoneGameIX(int *s, int n /* # of stones */) {
if (*s == '#') { printf("Case #%d", n); }
return n == TWO; }"#;
    write(caller.0.join("a.c"), source);
    let sed = format!(r#"'{}' "$@""#, locate("sed").unwrap().display());
    let watched = format!("case $* in *[%\\|]#*) tee -a searched | {sed};; *) exec {sed}; esac");
    let mut command = caller.command(&["--cases=pairs", "a.c"]);
    caller.shadow(&mut command, "sed", &watched);
    let run = caller.finish(&mut command);
    assert!(run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
    let searched = fs::read_to_string(caller.0.join("searched")).unwrap();
    assert!(searched.starts_with("#define") && searched.matches('#').count() == 1, "{searched}");
}

#[test]
fn a_directive_goes_on_past_a_line_that_ends_in_a_comment_or_string() {
    if !has(&["cc"]) {
        return;
    }
    let rest = "bool stoneGameIX(int *s, int n) { EVER return n == 2; } }\nint main() {}";
    let sources = [
        "#define EVER \\\n for (;;) {",
        "#define EVER /* One,\n\n three. */ for (;;) {",
        "#define EVER \\\n /* One, \\\n two. */ \\\n for (;;) {",
        "#define EVER for (char *text = \"a\\\nb\";;) {",
        "#define EVER for (;;) \\\n { // Not \\\n while (1) {",
    ]
    .map(|directive| format!("{directive}\n{rest}"));
    let shapes: Vec<_> = sources.iter().map(|source| ("stoneGameIX", &**source)).collect();
    assert_shapes(&Caller::new("long directives"), "a.c", &shapes);
}

#[test]
fn a_comment_of_two_lines_may_part_the_name_from_its_parameters() {
    if has(&["cc"]) {
        let source = "bool stoneGameIX /* One,\ntwo. */ (int *s, int n) { return n == 2; }";
        assert_shapes(&Caller::new("parted name"), "a.c", &[("stoneGameIX", source)]);
    }
}

#[test]
fn lines_keep_their_numbers_through_the_preprocessor() {
    if has(&["cc"]) {
        let source = format!(
            "#include <stdbool.h>\n#if 0\n{}#endif\nbool stoneGameIX(int *s, int n) {{ return n == 2 && true; }}
/* Two\nlines. */ bool firstPlayerWins(int *s, int n) {{ return false; }}",
            "{\n".repeat(20)
        );
        let run = Caller::new("numbered").check_file("a.c", &source);
        assert!(run.stdout.contains("not calling firstPlayerWins (line 26):"), "{run:?}");
    }
}
