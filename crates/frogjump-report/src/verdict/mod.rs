//! The judge's report: as JSON for a program, and as a summary that the terminal and the page word.

mod json;
mod outlook;
mod right_answer;
mod summary;
mod text;

use frogjump_judge::{Failure, Problem, Verdict};
use frogjump_terms::CompileError;
pub use json::CheckJson;
pub use right_answer::RightAnswer;
pub(crate) use right_answer::illegal_route;
pub(crate) use summary::{Finding, Rejection, Summary, answer, by_name, input};
pub use summary::{fault_name, is_shortened, on_input};
pub(crate) use text::facts;
pub use text::{NextCommands, compile_message};

/// One version of the solution in a file.
pub struct Version {
    /// The line on which it begins.
    pub line: usize,
    /// What the judge found, or why it does not compile or load.
    pub result: Result<Verdict, CompileError>,
}

/// What the judge found in one file or command.
pub struct Report {
    /// The problem that it was judged on.
    pub problem: &'static dyn Problem,
    /// Each version of the solution, at least one. The last decides the verdict.
    pub versions: Vec<Version>,
}

impl Report {
    /// For a solution that has only one version.
    pub fn of(problem: &'static dyn Problem, verdict: Verdict) -> Self {
        Self { problem, versions: vec![Version { line: 1, result: Ok(verdict) }] }
    }

    /// For a solution that could not be built at all.
    pub fn compile_error(problem: &'static dyn Problem, error: CompileError) -> Self {
        Self { problem, versions: vec![Version { line: 1, result: Err(error) }] }
    }

    /// The verdict on the version that counts, or why it does not compile.
    pub fn result(&self) -> &Result<Verdict, CompileError> {
        &self.versions.last().expect("a report has a version").result
    }

    /// The failure of the version that counts, if it ran and failed.
    pub fn failure(&self) -> Option<&Failure> {
        match self.result() {
            Ok(Verdict::Failed(failure)) => Some(failure),
            _ => None,
        }
    }

    /// The verdict's name, such as `wrong-answer`.
    pub fn verdict(&self) -> &'static str {
        verdict_of(self.result())
    }
}

fn verdict_of(result: &Result<Verdict, CompileError>) -> &'static str {
    match result {
        Ok(Verdict::Accepted(_)) => "accepted",
        Ok(Verdict::Failed(failure)) => failure.fault.verdict(),
        Err(_) => "compile-error",
    }
}
