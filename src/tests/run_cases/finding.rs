//! Which function is called, also where the look at the text is misled. See also `finding_c.rs`.

use super::shapes::assert_shapes;
use super::{Caller, BOTH_PASS};
use crate::has;

const CHOICE: &str = "the outermost class called Solution is chosen, then by name \
    (stoneGameIX, stone_game_ix, firstPlayerWins, first_player_wins), then the first";

fn python_class(name: &str, method: &str, size: u8) -> String {
    format!("class {name}:\n  def {method}(self, s): return len(s) == {size}\n")
}

#[test]
fn the_definitions_that_are_not_called_are_named() {
    if !has(&["python3"]) {
        return;
    }
    let class = python_class;
    let caller = Caller::new("several");
    for (classes, called, others) in [
        (
            [class("Brute", "firstPlayerWins", 0), class("Fast", "stone_game_ix", 2)],
            "Fast.stone_game_ix",
            "Brute.firstPlayerWins (line 2)",
        ),
        (
            [class("Brute", "stoneGameIX", 2), class("Fast", "stoneGameIX", 0)],
            "Brute.stoneGameIX",
            "Fast.stoneGameIX (line 4)",
        ),
        (
            [class("Brute", "stoneGameIX", 0), class("Solution", "firstPlayerWins", 2)],
            "Solution.firstPlayerWins",
            "Brute.stoneGameIX (line 2)",
        ),
        (
            [
                "class Old:\n class Solution:\n  def stoneGameIX(self, s): pass\n".into(),
                class("Solution", "firstPlayerWins", 2),
            ],
            "Solution.firstPlayerWins",
            "Old.Solution.stoneGameIX (line 3)",
        ),
        (
            [class("MySolution", "stoneGameIX", 0), class("Solution", "stoneGameIX", 2)],
            "Solution.stoneGameIX",
            "MySolution.stoneGameIX (line 2)",
        ),
        (
            [
                class("Solution", "stone_game_ix", 0),
                "  def stoneGameIX(self, s): return len(s) == 2".into(),
            ],
            "Solution.stoneGameIX",
            "Solution.stone_game_ix (line 2)",
        ),
    ] {
        let expected =
            format!("calling {called} in a.py\nnot calling {others}: {CHOICE}\n{}", BOTH_PASS.1);
        assert_eq!(caller.check_file("a.py", &classes.concat()).all(), (Some(0), &*expected, ""));
    }
}

#[test]
fn a_definition_that_a_later_one_replaced_is_only_said_to_be_so() {
    if !has(&["python3"]) {
        return;
    }
    let twice = |name| python_class(name, "stoneGameIX", 0) + &python_class(name, "stoneGameIX", 2);
    let caller = Caller::new("replaced");
    let start = "calling Solution.stoneGameIX in a.py
not calling Solution.stoneGameIX (line 2, replaced by line 4)";
    let run = caller.check_file("a.py", &twice("Solution"));
    assert_eq!(run.stdout, format!("{start}\n{}", BOTH_PASS.1));

    let rest =
        ", Old.stoneGameIX (line 6, replaced by line 8)\nnot calling Old.stoneGameIX (line 8)";
    let run = caller.check_file("a.py", &(twice("Solution") + &twice("Old")));
    assert_eq!(run.stdout, format!("{start}{rest}: {CHOICE}\n{}", BOTH_PASS.1));
}

const RUST: &str = "impl Solution { fn stone_game_ix(s: Vec<i32>) -> bool { s.len() == 2 } }";

#[test]
fn a_body_hides_nothing_if_the_braces_do_not_balance_or_there_is_no_main() {
    let unbalanced = format!("/* /* /* */ */ {{ */\n{RUST}\nfn main() {{}}");
    // The misread braces are as many of each kind, but the first closes nothing.
    let stray = format!("/* /* /* */ */ }} {{ */\n{RUST}\n/* /* /* */ */ }} */ fn main() {{}}");
    let wrapped = format!("const _: () = {{ {RUST} }};");
    let private = "fn first_player_wins(s: Vec<i32>) -> bool {
fn stone_game_ix(n: usize) -> bool { n == 2 } stone_game_ix(s.len()) }";
    let shapes = [
        ("Solution::stone_game_ix", &*unbalanced),
        ("Solution::stone_game_ix", &*stray),
        ("Solution::stone_game_ix", &*wrapped),
        ("first_player_wins", private),
    ];
    assert_shapes(&Caller::new("unsure"), "a.rs", &shapes);
}

pub fn assert_programs(caller: &Caller, file: &str, sources: &[impl AsRef<str>]) {
    for source in sources {
        let run = caller.check_file(file, source.as_ref());
        assert!(run.stdout.starts_with("running ") && run.stdout.ends_with(BOTH_PASS.1), "{run:?}");
    }
}

#[test]
fn javascript_that_the_driver_can_reach_is_called() {
    if !has(&["node"]) {
        return;
    }
    let function = "function stoneGameIX(s) { return s.length == 2 }";
    let method = "stoneGameIX(s) { return s.length == this.two }";
    let (opens, closes) = ("opens(s) { return /{/.test(s) }", "closes(s) { return /}/.test(s) }");
    let free = [
        format!("function {opens}\n{function}\nfunction {closes}"),
        format!("class Text {{ {opens} }}\n{function}"),
        format!("const show = (a) => `${{a.map((x) => `{{${{x}}`)}}`\n{function}"),
        format!("if (true) {{ var stoneGameIX = {function} }}"),
        format!("(() => {{ {function}; module.exports = stoneGameIX }})()"),
        format!("(() => {{ {function}; module.exports = (s) => +stoneGameIX(s) }})()"),
        format!("export default Object.freeze({{ two: 2, {method} }})"),
        "function stoneGameIX(s) {\nconst stoneGameIX = (n) => n == 2; return stoneGameIX(s.length) }".into(),
    ];
    let in_class = [
        format!("class Game {{ two = 2; {closes} {method} {opens} }}"),
        format!("(() => {{ class Game {{ two = 2; {method} }} module.exports = Game }})()"),
        "class Game { stoneGameIX = (s) => s.length == 2 }".into(),
    ];
    let caller = Caller::new("reached");
    for (callee, sources) in [("stoneGameIX", &free[..]), ("Game.stoneGameIX", &in_class)] {
        let shapes: Vec<_> = sources.iter().map(|source| (callee, &**source)).collect();
        assert_shapes(&caller, "a.js", &shapes);
    }
}

#[test]
fn a_wrong_function_is_called_too_if_it_is_exported_with_its_name() {
    if has(&["node"]) {
        let source = "(() => { module.exports = function stoneGameIX(s) { return 'yes' } })()";
        let run = Caller::new("wrong export").check_file("a.js", source);
        assert!(run.stdout.contains("\nWA T a (not a boolean)\n"), "{run:?}");
    }
}

#[test]
fn javascript_whose_function_is_private_is_a_program() {
    if !has(&["node"]) {
        return;
    }
    let body = "function stoneGameIX(line) { return line.includes(',') }
console.log(stoneGameIX(require('fs').readFileSync(0, 'utf8')))";
    let sources = [
        format!("function main() {{ {body} }}\nmodule.exports = main; if (require.main === module) main()"),
        format!("function opens(s) {{ return /{{/.test(s) }}\nfunction main() {{ {body} }}\nmain()"),
        format!("try {{ function firstPlayerWins(a, b, c) {{}} }} finally {{ (() => {{ {body} }})() }}"),
        format!("class App {{ run() {{ {body} }} }}\nnew App().run()"),
    ];
    assert_programs(&Caller::new("private"), "a.js", &sources);
}

#[test]
fn python_may_hand_its_function_out_of_another() {
    if !has(&["python3"]) {
        return;
    }
    let maker = "def make():\n  def stoneGameIX(s): return len(s) == 2\n  return stoneGameIX\n";
    let exported = format!("{maker}stoneGameIX = make()");
    let chatty = format!("print('x' * (30 << 20))\n{exported}");
    let shapes = [("stoneGameIX", &*exported), ("stoneGameIX", &*chatty)];
    assert_shapes(&Caller::new("python maker"), "a.py", &shapes);
    let program =
        format!("{maker}stoneGameIX = make()(eval(input()))\nprint(json.dumps(stoneGameIX))");
    assert_programs(&Caller::new("python private"), "a.py", &[&program]);
}

#[test]
fn a_python_function_inside_a_method_is_a_method_only_if_an_instance_gets_it() {
    if !has(&["python3"]) {
        return;
    }
    let class = |name: &str, method: &str, last_line: &str| {
        let nested = "def stoneGameIX(s): return len(s) == 2";
        format!("class {name}:\n  def {method}:\n    {nested}\n    {last_line}\n")
    };
    let helped = class("Solution", "first_player_wins(self, s)", "return stoneGameIX(s)");
    let tested = class("Test", "test(self)", "pass") + "def stone_game_ix(s): return len(s) == 2";
    let set = class("Solution", "__init__(self)", "self.stoneGameIX = stoneGameIX");
    let shapes = [
        ("Solution.first_player_wins", &*helped),
        ("stone_game_ix", &*tested),
        ("Solution.stoneGameIX", &*set),
    ];
    assert_shapes(&Caller::new("inside a method"), "a.py", &shapes);

    let answer = "print(json.dumps(stoneGameIX(eval(input()))))";
    let as_main = "if __name__ == '__main__': App()";
    let programs = [
        class("App", "run(self)", answer) + "App().run()",
        class("App", "run(self)", answer) + "App().run(); os = __import__('os'); os._exit(0)",
        class("App", "__init__(self)", &format!("{answer}; sys.exit(0)")) + as_main,
    ];
    assert_programs(&Caller::new("inside a program's method"), "a.py", &programs);
}

#[test]
fn an_end_mark_without_a_start_drops_nothing() {
    let source = format!("// @lc code=end\n{RUST}");
    assert_shapes(&Caller::new("stray mark"), "a.rs", &[("Solution::stone_game_ix", &source)]);
}

#[test]
fn a_pasted_test_changes_nothing() {
    if !has(&["node"]) {
        return;
    }
    let function = "class Game { stoneGameIX(s) { return s.length == 2 } }";
    let sources = [
        format!("const big = [{}]\n{function}", "1234,".repeat(100_000)),
        format!("/* {} */ {function}", "1, '{',\n".repeat(50_000)),
        format!(
            "{function}\nfunction test() {{ {} }}",
            "new Game().stoneGameIX([1])\n".repeat(5000)
        ),
    ];
    let shapes: Vec<_> = sources.iter().map(|source| ("Game.stoneGameIX", &**source)).collect();
    assert_shapes(&Caller::new("pasted test"), "a.js", &shapes);
}
