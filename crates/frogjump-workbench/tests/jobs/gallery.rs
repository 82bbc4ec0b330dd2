//! Each file in `gallery/` declares on its first line what the judge must make of it: its `verdict`,
//! the most `stones` in the failing river, something that the report `says` or `never says`, a time
//! `limit`, the `function` to call, the `versions` that it has, the kind of state that `debug`
//! `blames`, the `line` of its compile error, a program that it `needs`, and the systems that it
//! holds `only on`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs};

use frogjump::jump::River;
use frogjump::jump::textbook::State;
use frogjump_judge::{BlameKind, Diagnosis, Repeats, Verdict};
use frogjump_report::verdict::{Version, compile_message};
use frogjump_runner::{Caller, Native, ParsedFile};
use frogjump_terms::{Error, Fault, Language};
use frogjump_workbench::{Job, Submission, Wanted, check, debug};

use crate::assert_no_surprise;

/// Pieces of the harnesses and the libraries, which no report may show.
const OUR_OWN_TEXT: [&str; 8] = [
    "frogjump_",
    "frogjump::",
    "frogjump.",
    "frogjump*",
    "eval(name)",
    "prelude.hpp",
    "/include/",
    "/rustc/",
];

/// The verdict, the size of the river, and all that is said.
fn summary(version: &Version) -> (&'static str, usize, String) {
    let failure = match &version.result {
        Ok(Verdict::Failed(failure)) => failure,
        Ok(Verdict::Accepted(_)) => return ("accepted", 0, String::new()),
        Err(error) => return ("compile-error", 0, compile_message(error)),
    };
    let mut said = match &failure.diagnosis {
        Some(Diagnosis::Cause(text) | Diagnosis::Behaviour(text)) => text.clone(),
        None => String::new(),
    };
    match (&failure.fault, &failure.repeats) {
        (_, Repeats::After(earlier)) if earlier.len() == 1 => said += "leaks",
        (Fault::Crash(crash), _) => said += &crash.message,
        (Fault::OutputLimit(_), _) => said += "printed",
        _ => {}
    }
    (failure.fault.verdict(), failure.case.input.size(), said)
}

/// A lost state must be one that the frog can reach, and an invented state one that it cannot.
fn kind_if_true(kind: BlameKind, state: State, river: &River) -> &'static str {
    match (
        kind,
        river.arrivals().get(&state.stone).is_some_and(|jumps| jumps.contains(&state.last)),
    ) {
        (BlameKind::Lost, true) => "lost",
        (BlameKind::Invented, false) => "invented",
        _ => "an untrue state",
    }
}

/// How the judge's findings differ from what the file declares, if they do.
fn surprise(path: &Path) -> Result<Option<String>, Error> {
    let text = fs::read_to_string(path).unwrap();
    let header = text.lines().next().unwrap().trim_start_matches(['#', '/', ' ']);
    let Some(verdict) = header.strip_prefix("verdict: ").and_then(|rest| rest.split(';').next())
    else {
        assert!(path.parent().unwrap().ends_with("habits"), "{path:?} declares no verdict");
        return Ok(None);
    };
    let declared = |key: &str| header.split("; ").find_map(|part| part.strip_prefix(key));
    if declared("only on: ").is_some_and(|systems| !systems.contains(env::consts::OS)) {
        return Ok(None);
    }
    if let Some(program) =
        declared("needs: ").filter(|it| Command::new(it).arg("--version").output().is_err())
    {
        return Err(Error::Unavailable(format!("{program} was not found")));
    }

    let time_limit =
        declared("limit: ").map(|limit| Duration::from_secs_f64(limit.parse().unwrap()));
    let notes = Mutex::new(String::new());
    let host = Native::default();
    let caller = Caller { note: &|note| *notes.lock().unwrap() += note, ..Caller::default() };
    let job = Job { caller, time_limit, ..Job::on(&host) };
    let wanted = Wanted { function: declared("function: "), problem: None };
    let submission = Submission::new(ParsedFile::read(path)?, wanted);
    let versions = match &submission {
        Ok(submission) => check(submission, job)?.versions,
        Err(error) => vec![Version { line: 1, result: Err(error.clone()) }],
    };
    let (found, stones, said) = summary(versions.last().unwrap());
    let said = said + &notes.lock().unwrap();
    let each = Vec::from_iter(versions.iter().map(|it| format!("{} {}", it.line, summary(it).0)));
    let blamed = match (declared("blames: "), &versions[versions.len() - 1].result) {
        (Some(_), Ok(Verdict::Failed(failure))) => {
            let submission = submission.unwrap();
            let debugged = debug(&submission, Some(failure.case.clone()), job)?;
            let river = failure.case.input.river().unwrap();
            debugged.inspection.blame.map(|blame| kind_if_true(blame.kind, blame.state, river))
        }
        _ => None,
    };
    let error_line = versions.last().unwrap().result.as_ref().err().and_then(|error| error.line);
    let crash_line = match &versions[versions.len() - 1].result {
        Ok(Verdict::Failed(failure)) => failure.fault.line(),
        _ => None,
    };
    let is_as_declared = found == verdict
        && declared("line: ").is_none_or(|line| line.parse().ok() == error_line)
        && declared("crashes on: ").is_none_or(|line| line.parse().ok() == crash_line)
        && !OUR_OWN_TEXT.iter().any(|text| said.contains(text))
        && declared("blames: ") == blamed
        && declared("stones: ").is_none_or(|most| stones <= most.parse().unwrap())
        && declared("says: ").is_none_or(|words| said.contains(words))
        && declared("never says: ").is_none_or(|words| !said.contains(words))
        && declared("versions: ").map_or(each.len() == 1, |all| all == each.join(", "));
    Ok((!is_as_declared).then(|| format!("{each:?}, {stones} stones, {blamed:?}: {said}")))
}

/// A right and a wrong file in each language, which plain `cargo test` judges.
const SAMPLE: [&str; 10] = [
    "correct/bare_function.py",
    "wrong/never_slows.py",
    "correct/free_function_cpp20.cc",
    "wrong/vector_bool.cpp",
    "correct/nested_class.java",
    "wrong/short_table.java",
    "correct/no_struct.rs",
    "wrong/short_table.rs",
    "correct/const.js",
    "wrong/visited_by_stone.js",
];

/// `GALLERY` may hold a part of a path, to judge only the files that have it.
fn files(language: Language, are_in_sample: bool) -> Vec<PathBuf> {
    let gallery = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/gallery");
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = list(&gallery).flat_map(|folder| list(&folder)).collect();
    files.retain(|path| Language::of_file(path) == Some(language));
    files.retain(|path| SAMPLE.iter().any(|name| path.ends_with(name)) == are_in_sample);
    assert!(files.len() >= 2);
    files.retain(|path| path.to_string_lossy().contains(&env::var("GALLERY").unwrap_or_default()));
    files
}

macro_rules! test_languages {
    ($($name:ident: $language:ident),*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn a_right_and_a_wrong_file() {
                assert_no_surprise(&files(Language::$language, true), surprise);
            }

            #[test]
            #[ignore = "slow"]
            fn exhaustively_the_other_files() {
                assert_no_surprise(&files(Language::$language, false), surprise);
            }
        }
    )*};
}

test_languages!(python: Python, cpp: Cpp, java: Java, rust: Rust, javascript: JavaScript);
