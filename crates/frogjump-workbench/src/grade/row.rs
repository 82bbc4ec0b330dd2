//! One row of the results.

use std::path::PathBuf;

use frogjump_report::class::{ColouredCode, Nearness, Work};
use frogjump_report::hint::Hint;
use frogjump_terms::Error;
use serde::Serialize;

use frogjump_lesson::words::escaped;

use super::Entrant;
use super::skipped::Skipped;

const NOT_JUDGED: &str = "not-judged";

/// What was found in one file, or in one student's work.
pub struct Row {
    pub(super) student: Option<String>,
    /// The file that counted or, if none did, the student's entry.
    pub(super) path: PathBuf,
    pub(super) result: Result<Hint, Error>,
    /// The file that counted, if it was kept to be shown.
    pub code: Option<ColouredCode>,
    /// How it was judged, and what `check` would have said on standard error.
    pub(super) notes: Vec<String>,
    /// The student's other files.
    pub(super) skipped: Vec<Skipped>,
}

#[derive(Serialize)]
struct Json<'a, Check> {
    file: String,
    #[serde(flatten)]
    judged: Judged<Check>,
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<&'a str>,
    nearness: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<usize>,
    #[serde(rename = "mend_lines", skip_serializing_if = "Option::is_none")]
    lines_to_fix: Option<&'a [usize]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    skipped_files: &'a [Skipped],
}

#[derive(Serialize)]
#[serde(untagged)]
enum Judged<Check> {
    Yes(Check),
    /// It has the fields that every `check` object has, though most are null.
    No {
        verdict: &'static str,
        problem: (),
        cases: usize,
        river: (),
        expected: (),
        got: (),
        message: String,
    },
}

impl Row {
    /// A row whose judging has not ended.
    pub(super) fn new(entrant: &Entrant) -> Self {
        let (student, path) = match entrant {
            Entrant::File(file) => (None, &file.path),
            Entrant::Student(student) => (Some(student.name.clone()), &student.entry),
        };
        Self {
            student,
            path: path.clone(),
            result: Err(Error::Interrupted),
            code: None,
            notes: Vec::new(),
            skipped: Vec::new(),
        }
    }

    /// The object that `check --json` prints, with more fields.
    pub fn json(&self) -> impl Serialize {
        let judged = match &self.result {
            Ok(hint) => Judged::Yes(hint.report.json()),
            Err(error) => Judged::No {
                verdict: NOT_JUDGED,
                problem: (),
                cases: 0,
                river: (),
                expected: (),
                got: (),
                message: error.to_string(),
            },
        };
        let hint = self.result.as_ref().ok();
        let help = hint.and_then(Hint::complete_help);
        Json {
            file: self.path.display().to_string(),
            judged,
            student: self.student.as_deref(),
            nearness: Nearness::of(hint).name(),
            mistakes: help.map(|help| help.fixes.len()),
            lines_to_fix: help.map(|help| &help.lines[..]),
            notes: &self.notes,
            skipped_files: &self.skipped,
        }
    }

    /// The row as the report and the feedback take it.
    pub fn work(&self) -> Work<'_> {
        Work {
            name: escaped(self.name()),
            file: escaped(self.path.file_name().unwrap_or_default().display()),
            result: self.result.as_ref().map_err(Error::to_string),
            notes: self.remarks().collect(),
        }
    }

    /// The student, or else the file.
    pub fn name(&self) -> String {
        self.student.clone().unwrap_or_else(|| self.path.display().to_string())
    }

    pub(super) fn verdict(&self) -> &'static str {
        self.result.as_ref().map_or(NOT_JUDGED, |hint| hint.report.verdict())
    }

    /// Whether this machine lacks something that the row needs.
    pub fn needs_installing(&self) -> bool {
        matches!(self.result, Err(Error::Unavailable(_)))
    }

    /// The notes, and a sentence for each file that was skipped.
    pub(super) fn remarks(&self) -> impl Iterator<Item = String> {
        let skipped = self.skipped.iter().map(|skipped| format!("skipped {skipped}"));
        self.notes.iter().cloned().chain(skipped)
    }

    /// What the user should hear at once, each with the row's name.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let refusal = self.result.as_ref().err().map(|error| format!("not judged: {error}"));
        self.remarks().chain(refusal).map(|text| format!("{}: {text}", escaped(self.name())))
    }
}
