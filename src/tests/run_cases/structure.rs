//! The rules that `common.sh` states for the script's parts, held to their text.

use std::collections::BTreeSet;
use std::{fs, path::Path};

use crate::support::PROJECT;

struct Script {
    path: String,
    /// Without comments.
    code: String,
}

impl Script {
    fn read(path: &Path) -> Self {
        // The marks, which a hint quotes, are no assignments.
        let text = fs::read_to_string(path).unwrap().replace("@lc code=", "");
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let code: Vec<_> = lines.map(|line| line.split(" # ").next().unwrap()).collect();
        let path = path.strip_prefix(PROJECT).unwrap().to_str().unwrap();
        Self { path: path.replace("src/run_cases/", ""), code: code.join("\n") }
    }

    fn part(&self) -> &str {
        match self.path.as_str() {
            "run_cases.sh" => "entry",
            path => path.split('/').next().unwrap(),
        }
    }

    fn functions(&self) -> impl Iterator<Item = &str> {
        self.code.lines().filter_map(|line| line.strip_suffix("() {"))
    }

    /// The first word of each command.
    fn calls(&self) -> impl Iterator<Item = &str> {
        let keywords = ["if", "elif", "then", "else", "while", "do", "!", "{"];
        let commands = self.code.split(['\n', ';', '|', '&', '(', ')']);
        commands.filter_map(move |text| text.split_whitespace().find(|w| !keywords.contains(w)))
    }

    /// The variables that it sets, but for those that it declares local.
    fn globals(&self) -> BTreeSet<&str> {
        let locals = self.locals();
        let targets = self.code.split_whitespace().filter_map(|word| word.split_once('='));
        let assigned = targets.map(|(target, _)| target.trim_end_matches('+'));
        let read = self.code.lines().filter_map(|line| line.trim().strip_prefix("read -r "));
        let names = assigned.chain(read);
        names.filter(|name| is_variable(name) && !locals.contains(name)).collect()
    }

    fn locals(&self) -> BTreeSet<&str> {
        let declarations = self.code.lines().filter_map(|line| line.trim().strip_prefix("local "));
        declarations.flat_map(str::split_whitespace).map(first_name).collect()
    }

    fn variables_read(&self) -> BTreeSet<&str> {
        let locals = self.locals();
        let names = self.code.split('$').skip(1).map(|text| text.trim_start_matches(['{', '#']));
        names.map(first_name).filter(|name| !locals.contains(name)).collect()
    }

    fn work_files(&self, before: &str) -> BTreeSet<&str> {
        let start = format!("{before}$work/");
        let names = self.code.split(&start).skip(1).map(first_name);
        names.filter(|name| !name.is_empty()).collect() // A variable may stand for the name.
    }
}

fn first_name(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap()
}

/// Names in capitals are constants, or the environment's.
fn is_variable(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_lowercase()) && first_name(word) == word
}

/// In the order in which they are sourced, and then the entry script.
fn scripts() -> Vec<Script> {
    let parts = Path::new(PROJECT).join("src/run_cases");
    let entry = Script::read(&Path::new(PROJECT).join("run_cases.sh"));
    let mut paths = Vec::new();
    for line in entry.code.lines() {
        if let Some(path) = line.strip_prefix("source \"$parts/") {
            paths.push(parts.join(path.trim_end_matches('"')));
        } else if line.contains("/*/entry.sh") {
            let folders = fs::read_dir(parts.join("languages")).unwrap();
            let entries = folders.map(|folder| folder.unwrap().path().join("entry.sh"));
            paths.extend(entries.filter(|path| path.exists()).collect::<BTreeSet<_>>());
        }
    }
    assert!(paths.len() > 20, "{paths:?}");
    paths.iter().map(|path| Script::read(path)).chain([entry]).collect()
}

/// The part that `common.sh` gives as the writer of a variable or work file.
fn listed_writer(name: &str) -> Option<&'static str> {
    let common = include_str!("../../run_cases/common.sh");
    let row = common.lines().find_map(|line| line.strip_prefix(&format!("#   ${name} ")))?;
    row.split_whitespace().next()
}

#[test]
fn a_file_calls_only_those_before_it() {
    let scripts = scripts();
    for (index, script) in scripts.iter().enumerate() {
        let later: BTreeSet<_> = scripts[index + 1..].iter().flat_map(Script::functions).collect();
        let upward: Vec<_> = script.calls().filter(|name| later.contains(name)).collect();
        assert!(upward.is_empty(), "{} calls {upward:?}", script.path);
    }
}

#[test]
fn what_crosses_parts_is_listed_with_its_one_writer() {
    let scripts = scripts();
    for writer in &scripts {
        for other in scripts.iter().filter(|other| other.part() != writer.part()) {
            let context = format!("set in {}, used in {}", writer.path, other.path);
            let used = &other.variables_read() | &other.globals();
            for name in &writer.globals() & &used {
                assert_eq!(listed_writer(name), Some(writer.part()), "${name} is {context}");
            }
            for name in &writer.work_files(">\"") & &other.work_files("") {
                let name = format!("work/{name}");
                assert_eq!(listed_writer(&name), Some(writer.part()), "${name} is {context}");
            }
        }
    }
}

#[test]
fn a_variable_that_crosses_files_within_languages_is_listed_once() {
    let source = include_str!("../../run_cases/languages/source.sh");
    let mut scripts = scripts();
    scripts.retain(|script| script.part() == "languages");
    for writer in &scripts {
        for reader in scripts.iter().filter(|reader| reader.path != writer.path) {
            for name in &writer.globals() & &reader.variables_read() {
                let in_source = source.contains(&format!("\n#   ${name} "));
                let in_common = listed_writer(name).is_some();
                assert!(in_source != in_common, "${name}: {}, {}", writer.path, reader.path);
            }
        }
    }
}
