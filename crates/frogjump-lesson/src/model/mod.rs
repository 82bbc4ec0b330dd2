//! The model solutions. Each is a source file in `models/`, and is shown exactly as it is there.

mod listing;
mod methods;
mod sources;

use anyhow::{Context, Result};
use frogjump::jump::textbook::Method;

use crate::Language;
use crate::words::joined;
pub use listing::Listing;
use methods::LESSONS;
pub(crate) use methods::MethodLesson;
use sources::{Sources, sources};

/// A model solution: one way to solve one problem, in every language.
pub struct Model {
    /// The problem's name.
    pub problem: &'static str,
    /// How it is solved. A single pass that keeps no table counts as `sets`.
    pub method: Method,
    sources: Sources,
}

/// The models of `cross` belong to the methods that they teach, and are in [`LESSONS`].
const OTHER_PROBLEMS: [Model; 7] = [
    Model { problem: "route", method: Method::Sets, sources: sources!("route") },
    Model { problem: "fewest", method: Method::Sets, sources: sources!("fewest") },
    Model { problem: "routes", method: Method::Sets, sources: sources!("routes") },
    Model { problem: "leap", method: Method::Brute, sources: sources!("leap_brute") },
    Model { problem: "leap", method: Method::Memo, sources: sources!("leap_memo") },
    Model { problem: "leap", method: Method::Sets, sources: sources!("leap") },
    Model { problem: "leap", method: Method::Table, sources: sources!("leap_table") },
];

impl Model {
    /// Every model solution.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_cross =
            |&MethodLesson { method, sources, .. }| Self { problem: "cross", method, sources };
        LESSONS.iter().map(of_cross).chain(OTHER_PROBLEMS)
    }

    /// The model that solves `problem` by `method`. The error lists the methods that the problem has.
    pub fn find(problem: &str, method: Method) -> Result<Self> {
        let of_problem = || Self::all().filter(|model| model.problem == problem);
        of_problem().find(|model| model.method == method).with_context(|| {
            let wanted = method.name();
            let others = joined(of_problem().map(|model| model.method.name()), ", ");
            format!(
                "the problem {problem} has no {wanted} solution; the methods that it has: {others}"
            )
        })
    }

    /// The text of its file in that language.
    pub fn source(&self, language: Language) -> &'static str {
        self.sources[language as usize]
    }
}

/// Whether a line of a model is neither blank nor a comment.
pub fn is_code(line: &str) -> bool {
    let line = line.trim_start();
    !line.is_empty() && !["# ", "//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark))
}
