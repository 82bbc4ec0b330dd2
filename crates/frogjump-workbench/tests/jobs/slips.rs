//! `hint` on the files in `slips/`. Their `key.tsv` has the lines that a tutor would show, and
//! something that the hint must say. The files and the key are model-written.

use std::fs;
use std::path::Path;
use std::time::Duration;

use frogjump_judge::PROBLEMS;
use frogjump_runner::{
    Caller, Change, Facts, Host, Native, ParsedFile, Program, Purpose, Unit, changes,
};
use frogjump_terms::{Error, Language};
use frogjump_workbench::{Job, Submission, Wanted, hint};
use serde_json::Value;

use crate::assert_no_surprise;

/// This machine with a clock that stands still, so that no search is cut short if it is busy.
struct Unhurried(Native<'static>);

impl Host for Unhurried {
    fn build<'a>(&'a self, unit: Unit, caller: Caller<'a>) -> Result<Box<dyn Program + 'a>, Error> {
        self.0.build(unit, caller)
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }

    fn missing_toolchain(&self, language: Language) -> Option<String> {
        self.0.missing_toolchain(language)
    }
}

fn hint_for(file: &Path) -> Result<Value, Error> {
    let submission = Submission::new(ParsedFile::read(file)?, Wanted::default()).unwrap();
    let host = Unhurried(Native::default());
    Ok(serde_json::to_value(hint(&submission, Job::on(&host))?.json()).unwrap())
}

/// How the hint differs from the key, if it does. A file with no `lines` must get an idea.
fn surprise(found: &Value, lines: &str, words: &str) -> Option<String> {
    let mend = &found["mend"];
    let is_as_keyed = match mend["lines"].as_array() {
        Some(shown) => {
            let is_shown = |line: &str| shown.iter().any(|it| it.as_u64() == line.parse().ok());
            lines.split(',').any(is_shown) && mend["says"].as_str().unwrap().contains(words)
        }
        None => lines.is_empty() && found["idea"].to_string().contains(words),
    };
    (!is_as_keyed).then(|| format!("{mend} {}", found["idea"]))
}

fn try_all(is_chosen: impl Fn(&str) -> bool) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/slips");
    let key = fs::read_to_string(folder.join("key.tsv")).unwrap();
    let mut rows = Vec::from_iter(key.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))));
    rows.retain(|row| is_chosen(row[0]));
    assert!(!rows.is_empty());
    let files = Vec::from_iter(rows.iter().map(|row| folder.join(row[0])));
    assert_no_surprise(&files, |file| {
        let row = rows.iter().find(|row| file.ends_with(row[0])).unwrap();
        Ok(surprise(&hint_for(file)?, row[1], row[2]))
    });
}

#[test]
fn a_hint_in_cpp_and_javascript() {
    try_all(|name| ["stairs.cpp", "stairs.js"].contains(&name));
}

#[test]
fn a_hint_in_java_python_and_rust() {
    try_all(|name| ["stairs.java", "stairs.py", "stairs.rs"].contains(&name));
}

#[test]
#[ignore = "slow"]
fn cpp() {
    try_all(|name| name.ends_with(".cpp") && !name.starts_with("stairs"));
}

#[test]
#[ignore = "slow"]
fn the_other_languages() {
    try_all(|name| !name.ends_with(".cpp") && !name.starts_with("stairs"));
}

/// The gallery has the oddest files that we know, broken ones too.
#[test]
#[ignore = "slow"]
fn no_change_to_a_file_of_the_gallery_drops_a_loop() {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let gallery = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/gallery");
    let count = |text: &str, keyword: &str| {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|&it| it == keyword).count()
    };
    let loops = |text: &str, language| {
        // In Python, a `for` within a line belongs to an expression.
        let fors = match language {
            Language::Python => text.lines().filter(|line| line.trim().starts_with("for ")).count(),
            _ => count(text, "for"),
        };
        fors + count(text, "while")
    };
    let mut tried = 0;
    for path in list(&gallery).flat_map(|folder| list(&folder)) {
        let Ok(file) = ParsedFile::read(&path) else { continue };
        let signature = PROBLEMS[0].signature();
        let entries = file.outline().defined(signature.names);
        let Some(last) = entries.len().checked_sub(1) else { continue };
        let unit = file.unit(&entries, last, signature, Purpose::Check, Duration::ZERO);
        for change in changes(&unit, &Facts::default()) {
            let changed = Change::apply_all(&[&change], &unit.text);
            let [before, after] = [&unit.text, &changed].map(|text| loops(text, unit.language));
            assert!(after >= before, "{path:?}: {change:?}");
            tried += 1;
        }
    }
    assert!(tried > 10_000);
}
