//! Mutation testing of the suite's order: the first 100 rivers catch nearly all that the suite does.

use std::time::Duration;

use frogjump_judge::{Options, first_failure};
use frogjump_lesson::model::{Model, is_code};
use frogjump_runner::{Caller, Host, Native, ParsedFile, Purpose};
use frogjump_terms::Language;

/// Each piece of code, and what a mutant has in its place.
const MUTATIONS: &[(&str, &[&str])] = &[
    (" < ", &[" <= ", " > "]),
    (" <= ", &[" < "]),
    (" > ", &[" >= "]),
    (" === ", &[" !== ", " >= "]),
    (" + ", &[" - "]),
    (" - ", &[" + "]),
    (" 1", &[" 0", " 2"]),
    (" 0", &[" 1"]),
    ("[0]", &["[1]"]),
    (" && ", &[" || "]),
    (" || ", &[" && "]),
    ("(!", &["("]),
    (" % ", &[" + 0 * "]),
    ("k - 1, ", &[""]),
    (" k, ", &[" "]),
    (", k + 1", &[""]),
    ("continue", &["break", ""]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("Math.min", &["Math.max"]),
];

fn mutants(source: &str) -> Vec<String> {
    let lines = Vec::from_iter(source.lines());
    let mut mutants = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_code(line)) {
        let mut changed = Vec::from_iter(line.ends_with(';').then(String::new));
        for (piece, others) in MUTATIONS {
            for (at, _) in line.match_indices(piece) {
                changed.extend(
                    others.iter().map(|it| [&line[..at], it, &line[at + piece.len()..]].concat()),
                );
            }
        }
        mutants.extend(
            changed
                .iter()
                .map(|line| [&lines[..index], &[line], &lines[index + 1..]].concat().join("\n")),
        );
    }
    mutants
}

/// How many rivers it takes to catch the mutant, if any does.
fn caught_after(problem: &str, mutant: &str) -> Option<usize> {
    let problem = *frogjump_judge::PROBLEMS.iter().find(|it| it.name() == problem).unwrap();
    let file = ParsedFile::from_bytes("a.js".as_ref(), mutant.as_bytes()).unwrap();
    let entries = file.outline().defined(problem.signature().names, problem.signature());
    entries.first()?;
    let unit =
        file.unit(&entries, 0, problem.signature(), Purpose::Check, Duration::from_millis(700));
    let host = Native::default();
    let program = host.build(unit, Caller::default()).unwrap();
    Some(first_failure(problem, &*program, Options::default()).ok()??.cases)
}

#[test]
#[ignore = "slow"]
fn exhaustively_the_first_hundred_rivers_catch_the_mutants_of_the_models() {
    let (mut caught, mut late) = (0, Vec::new());
    for model in Model::all().filter(|it| {
        ["cross", "route", "fewest", "routes"].contains(&it.problem) && it.method.name() != "brute"
    }) {
        for mutant in mutants(model.source(Language::JavaScript)) {
            let Some(cases) = caught_after(model.problem, &mutant) else { continue };
            caught += 1;
            late.extend((cases > 100).then(|| format!("after {cases} rivers:\n{mutant}")));
        }
    }
    println!("{} of {caught} are caught late", late.len());
    assert!(caught > 150 && late.len() * 100 <= caught, "{}", late.join("\n"));
}
