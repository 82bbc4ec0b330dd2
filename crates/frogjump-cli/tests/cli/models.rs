//! `solution` and `new`: the judge must accept every model, and give every starter a verdict.

use std::fs;

use frogjump::jump::textbook::Method;
use frogjump_judge::PROBLEMS;
use frogjump_lesson::model::Model;
use frogjump_lesson::{Language, starter};
use serde_json::Value;

use crate::debug::{count_calls, on};
use crate::machine::is_installed;
use crate::{finish, frogjump, run};

pub(crate) fn judge(source: &str, language: Language, flags: &str) -> Value {
    on(source, language, "check", &format!("--json {flags}")).json()
}

fn judge_models_and_starters(language: Language) {
    if !is_installed(language) {
        return;
    }
    for model in Model::all() {
        let (method, problem) = (model.method.name(), model.problem);
        let line = format!("solution {} --method {method} --problem {problem}", language.name());
        // A compiler may make this one quick enough to pass, so its work is counted and not timed.
        if (model.method, problem) == (Method::Brute, "leap") {
            let found = on(&run(&line).out, language, "debug", "12 --json").json();
            assert!(found["got"] == 233 && count_calls(&found["calls"]) >= 233, "{found}");
            continue;
        }
        let (flags, verdict) = match model.method {
            Method::Brute => ("--time-limit 0.3", "time-limit"),
            _ => ("", "accepted"),
        };
        let found = judge(&run(&line).out, language, flags);
        assert!(found["verdict"] == verdict && found["problem"] == problem, "{line}: {found}");
    }
    for &problem in PROBLEMS {
        let found = judge(&starter::source(problem, language), language, "");
        let is_wrong = found["verdict"] == "wrong-answer";
        assert!(is_wrong && found["problem"] == problem.name(), "{}: {found}", problem.name());
    }
}

#[test]
#[ignore = "slow"]
fn python() {
    judge_models_and_starters(Language::Python);
}

#[test]
#[ignore = "slow"]
fn cpp() {
    judge_models_and_starters(Language::Cpp);
}

#[test]
#[ignore = "slow"]
fn java() {
    judge_models_and_starters(Language::Java);
}

#[test]
#[ignore = "slow"]
fn rust() {
    judge_models_and_starters(Language::Rust);
}

#[test]
#[ignore = "slow"]
fn javascript() {
    judge_models_and_starters(Language::JavaScript);
}

#[test]
fn solution_prints_the_file_or_says_what_there_is() {
    let file = include_str!("../../../frogjump-judge/src/problems/cross/models/sets.cpp");
    for name in ["cpp", "C++"] {
        assert_eq!(run(&format!("solution {name}")).out, file);
    }
    for problem in PROBLEMS {
        assert_eq!(run(&format!("solution java --problem {}", problem.name())).code, 0);
    }
    run("solution rust --problem route --method memo").assert_error("that it has: sets");
    let leap = |flags: &str| run(&format!("solution python --problem leap {flags}")).out;
    assert!(leap("") == leap("--method sets") && leap("").contains("previous, current"));
    assert!(leap("--method table").contains("ways[distance] = "));
    run("solution go").assert_error("python, cpp, java, rust, javascript");
}

#[test]
fn the_examples_in_each_statement_are_right() {
    let numbers = |text: &str| -> Vec<i64> {
        text.split(['[', ']', ',', ' ']).filter_map(|word| word.parse().ok()).collect()
    };
    for &problem in PROBLEMS {
        let statement = problem.description().statement;
        let examples = Vec::from_iter(statement.split("Example: ").skip(1));
        assert_eq!(examples.len(), 2);
        for example in examples {
            let (input, rest) = example.split_once(" gives ").unwrap();
            let case = problem.case("example", numbers(input)).unwrap();
            let answer = rest.replace(' ', "");
            let after = answer.strip_prefix(&case.expected.to_string());
            assert!(after.is_some_and(|it| it.starts_with([',', ':', '.'])), "{example}");
        }
    }
}

#[test]
fn new_writes_a_starter_and_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let new = |words: &[&str]| finish(frogjump().current_dir(&folder).arg("new").args(words));
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(new(&["frog.py"]).out.contains("\n  frogjump check frog.py\n"));
    new(&["frog.py", "--problem", "leap"]).assert_error("frog.py already exists");
    assert!(read("frog.py").contains("def canCross(self, stones: list[int]) -> bool:"));

    let quoted = if cfg!(windows) { "check \"my frog.CC\"\n" } else { "check 'my frog.CC'\n" };
    assert!(new(&["my frog.CC", "--problem", "route"]).out.contains(quoted));
    assert!(read("my frog.CC").contains("vector<int> findRoute(vector<int>& stones) {"));
    assert!(new(&["--", "-a.rs"]).out.contains("check ./-a.rs\n"));

    new(&["frog.go"]).assert_error(".py, .cpp, .java, .rs, .js");
    new(&["missing/frog.py"]).assert_error("cannot write missing/frog.py");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}
