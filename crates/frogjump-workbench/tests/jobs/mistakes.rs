//! `hint` on the files in `mistakes/`. Their `key.tsv` has the lines that a tutor would show first, how many
//! fixes are found, and something that the hint must say. All of it is model-written.

use std::fs;
use std::path::Path;

use frogjump_runner::{Native, ParsedFile};
use frogjump_terms::Error;
use frogjump_workbench::{Job, Submission, Wanted, hint};
use serde_json::Value;

use crate::assert_no_surprise;

fn hint_for(file: &Path) -> Result<Value, Error> {
    let submission = Submission::new(ParsedFile::read(file)?, Wanted::default()).unwrap();
    Ok(serde_json::to_value(hint(&submission, Job::on(&Native::default()))?.json()).unwrap())
}

/// How the hint differs from the key, if it does. A file with no `lines` must get no fix.
fn surprise(found: &Value, lines: &str, count: &str, words: &str) -> Option<String> {
    let fixes = found["fixes"].as_array().unwrap();
    let is_as_keyed = match fixes.first() {
        Some(first) => {
            let is_shown = |line: &str| {
                first["lines"].as_array().unwrap().iter().any(|it| it.as_u64() == line.parse().ok())
            };
            lines.split(',').any(is_shown)
                && first["says"].as_str().unwrap().contains(words)
                && count.parse() == Ok(fixes.len())
                && (found["mend"]["source"] == fixes[fixes.len() - 1]["source"])
                    == (fixes[fixes.len() - 1]["then"] == "accepted")
        }
        None => lines.is_empty() && found["idea"].to_string().contains(words),
    };
    (!is_as_keyed).then(|| format!("{} {}", found["fixes"], found["idea"]))
}

fn try_all(is_chosen: impl Fn(&str) -> bool) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mistakes");
    let key = fs::read_to_string(folder.join("key.tsv")).unwrap();
    let mut rows = Vec::from_iter(key.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))));
    rows.retain(|row| is_chosen(row[0]));
    assert!(!rows.is_empty());
    let files = Vec::from_iter(rows.iter().map(|row| folder.join(row[0])));
    assert_no_surprise(&files, |file| {
        let row = rows.iter().find(|row| file.ends_with(row[0])).unwrap();
        Ok(surprise(&hint_for(file)?, row[1], row[2], row[3]))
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
fn python_and_javascript() {
    try_all(|name| {
        (name.ends_with(".py") || name.ends_with(".js")) && !name.starts_with("stairs.")
    });
}

#[test]
#[ignore = "slow"]
fn exhaustively_the_compiled_languages() {
    try_all(|name| {
        !name.ends_with(".py") && !name.ends_with(".js") && !name.starts_with("stairs.")
    });
}
