//! `run_cases.sh --sweep`.

use std::{collections::BTreeSet, fs};

use crate::script::Caller;
use crate::support::{tally_of, values};
use crate::{shell, BINARY};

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

    assert!(lists.iter().flatten().collect::<BTreeSet<_>>().len() > 100, "the values vary");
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
    let summary = format!("{} passed, 1 failed", lists.lines().count() - 1);
    assert!(run.stdout.starts_with("WA T list "), "{run:?}");
    assert!(run.stdout.ends_with(&format!("\n{last}\n{explanation}{summary}\n")), "{run:?}");
    assert_eq!(run.status, Some(1));
}
