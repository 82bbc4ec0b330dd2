//! Picks the solutions from among one student's files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use frogjump_runner::ParsedFile;
use frogjump_terms::Language;
use regex_lite::Regex;

use super::candidate::{Candidate, Fit, language_of_text};
use super::notebook;
use super::skipped::Skipped;
use super::unpacking::{CopiedFile, Unpacked, extension_of, write_new};
use crate::Wanted;

const HEADERS: [&str; 3] = ["h", "hpp", "hh"];
/// A file that uses one of these names is a test.
const SIGNS_OF_A_TEST: [&str; 9] = [
    "unittest",
    "pytest",
    "junit",
    "TEST",
    "TEST_CASE",
    "assert",
    "assert_eq",
    "assertEquals",
    "expect",
];
static TEST_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(^|[/\\_. -])((?i:tests?|spec|conftest)([/\\_. -]|\d)|Test[A-Z])|[a-z]Tests?\.";
    Regex::new(pattern).expect("the pattern is valid")
});

/// A file that is to be judged.
pub(super) struct Solution {
    /// Its path in the export.
    pub(super) shown: PathBuf,
    pub(super) candidate: Candidate,
    /// The copy that it was read from.
    copy: PathBuf,
    has_test_name: bool,
}

impl Solution {
    /// The lowest is the best. A solution that was named `test.py` counts if there is no other.
    fn rank(&self) -> (bool, Fit) {
        (self.has_test_name, self.candidate.fit)
    }
}

/// The files that fit the task best, the latest attempt first. The others are added to those that were skipped.
pub(super) fn solutions(work: &mut Unpacked, wanted: Wanted) -> Result<Vec<Solution>> {
    let mut found = Vec::new();
    for copy in work.copies.iter().rev() {
        match as_solution(copy, wanted) {
            Ok(solution) => found.push(solution),
            Err(why) => work.skipped.push(Skipped::new(&copy.shown, why)),
        }
    }
    // Of equal files, a source file comes before a header, a notebook or a text.
    found.sort_by_key(|it| (it.rank(), Language::of_file(&it.shown).is_none()));
    let kind_of = |it: &Solution| (it.rank(), it.candidate.submission.problem().name());
    let best = found.first().map(kind_of);
    let (chosen, others): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|it| Some(kind_of(it)) == best);
    work.skipped.extend(
        others.iter().map(|it| Skipped::new(&it.shown, "another file fits the task better")),
    );
    join_cpp_files(&work.copies, &chosen)?;
    Ok(chosen)
}

/// The problems that the student's functions are named after.
pub(super) fn problems_named(work: &Unpacked, wanted: Wanted) -> BTreeSet<&'static str> {
    let solutions = work.copies.iter().filter_map(|copy| as_solution(copy, wanted).ok());
    let named = solutions.filter(|it| it.candidate.fit != Fit::OtherName);
    named.map(|it| it.candidate.submission.problem().name()).collect()
}

pub(super) fn has_test_name(path: &Path) -> bool {
    TEST_NAME.is_match(&path.to_string_lossy())
}

/// The error says why the file is no solution.
fn as_solution(copy: &CopiedFile, wanted: Wanted) -> Result<Solution> {
    let file = ParsedFile::read(&source_file(&copy.path, wanted)?)?;
    let has_test_name = has_test_name(&copy.own_path);
    let mentions = &file.outline().mentions;
    let checks_results = SIGNS_OF_A_TEST.iter().any(|sign| mentions.contains(*sign));
    let candidate = Candidate::new(file, wanted).ok();
    let defines_it =
        candidate.as_ref().is_some_and(|it| matches!(it.fit, Fit::Defines | Fit::SolvesAnother));
    ensure!(!has_test_name || (defines_it && !checks_results), "it is a test");
    let candidate = candidate.context("it has no function to judge")?;
    Ok(Solution { shown: copy.shown.clone(), candidate, copy: copy.path.clone(), has_test_name })
}

/// The file itself if it is a source file, or else one that is written beside it with its code.
fn source_file(path: &Path, wanted: Wanted) -> Result<PathBuf> {
    if Language::of_file(path).is_some() {
        return Ok(path.into());
    }
    let bytes = fs::read(path)?;
    let (code, language) = match &*extension_of(path) {
        header if HEADERS.contains(&header) => (bytes, Language::Cpp),
        "ipynb" => {
            let (code, language) =
                notebook::code(&bytes, wanted).context("it is not a valid notebook")?;
            (code.into_bytes(), language)
        }
        "txt" => {
            let named = Language::of_file(&path.with_extension(""));
            let language = named.or_else(|| language_of_text(&bytes, wanted));
            (bytes, language.context("no solution was found in its text")?)
        }
        _ => bail!("it is not a source file, a notebook, a text or a zip"),
    };
    let source = path.with_added_extension(language.extensions()[0]);
    write_new(&source, &code)?;
    Ok(source)
}

/// The judge compiles one file. So each header takes in the source file of its own name, unless
/// that is a solution or a program.
fn join_cpp_files(copies: &[CopiedFile], solutions: &[Solution]) -> io::Result<()> {
    let is_library = |path: &PathBuf| {
        let is_solution = solutions.iter().any(|solution| solution.copy == *path);
        !is_solution
            && ParsedFile::read(path).is_ok_and(|it| !it.outline().mentions.contains("main"))
    };
    for header in copies.iter().filter(|copy| HEADERS.contains(&&*extension_of(&copy.path))) {
        let mut partners =
            Language::Cpp.extensions().iter().map(|it| header.path.with_extension(it));
        if let Some(partner) = partners.find(is_library) {
            let name = partner.file_name().unwrap_or_default().to_string_lossy();
            let mut header = File::options().append(true).open(&header.path)?;
            writeln!(header, "\n#pragma once\n#include \"{name}\"")?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn tests_are_known_by_their_names() {
        for name in
            ["test_frog.py", "a/frog.test.js", "FrogTest.java", "TestFrog.java", "tests/a.rs"]
        {
            assert!(super::TEST_NAME.is_match(name), "{name}");
        }
        for name in ["latest.py", "fastest/frog.py", "Testa/frog.py", "special.cpp"] {
            assert!(!super::TEST_NAME.is_match(name), "{name}");
        }
    }
}
