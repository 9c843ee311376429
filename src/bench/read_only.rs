//! The floor: a process that only takes in its input.

use std::io::{stdin, BufRead, BufReader};

fn main() {
    let mut input = BufReader::with_capacity(64 * 1024, stdin());
    while let length @ 1.. = input.fill_buf().unwrap().len() {
        input.consume(length);
    }
}
