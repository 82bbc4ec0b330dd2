//! The model solutions. Each is a source file in its problem's folder, and is shown as it is there.

mod listing;
mod methods;

use anyhow::{Context, Result};
use frogjump::jump::textbook::Method;
use frogjump_judge::PROBLEMS;

use crate::Language;
use crate::words::joined;
pub use listing::Listing;
pub(crate) use methods::MethodLesson;

/// A model solution, with the problem that it solves.
pub struct Model {
    /// The problem's name.
    pub problem: &'static str,
    /// How it is solved.
    pub method: Method,
    files: &'static frogjump_judge::Model,
}

impl Model {
    /// Every model solution.
    pub fn all() -> impl Iterator<Item = Self> {
        PROBLEMS.iter().flat_map(|it| {
            it.description().models.iter().map(|files| Self {
                problem: it.name(),
                method: files.method,
                files,
            })
        })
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
        self.files.source(language)
    }
}

/// Whether a line of a model is neither blank nor a comment.
pub fn is_code(line: &str) -> bool {
    let line = line.trim_start();
    !line.is_empty() && !["# ", "//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark))
}
