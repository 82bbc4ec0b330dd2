//! The problems that the page offers. It holds them all, so choosing one needs no server.

use std::collections::BTreeMap;

use frogjump_judge::{PROBLEMS, Problem};
use serde::Serialize;

use crate::{Language, starter};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Exercise {
    name: &'static str,
    title: &'static str,
    /// What it adds to the problem before it.
    adds: &'static str,
    /// The paragraphs that follow the title.
    statement: Vec<String>,
    /// The names that its function may have.
    functions: &'static [&'static str],
    takes_river: bool,
    /// An input, as a learner would type it.
    example: String,
    /// By language.
    starters: BTreeMap<&'static str, String>,
    /// By language.
    models: BTreeMap<&'static str, &'static str>,
}

impl Exercise {
    /// Every problem, in the order in which to learn them.
    pub(super) fn all() -> Vec<Self> {
        PROBLEMS.iter().map(|&problem| Self::of(problem)).collect()
    }

    fn of(problem: &dyn Problem) -> Self {
        let signature = problem.signature();
        let description = problem.description();
        let example = problem.case("example", problem.examples().worked).expect("it is allowed");
        let starters = Language::ALL.map(|it| (it.name(), starter::function(signature, it)));
        Self {
            name: problem.name(),
            title: description.title(),
            adds: description.adds,
            statement: description
                .statement
                .trim_end()
                .split("\n\n")
                .skip(1)
                .map(unwrapped)
                .collect(),
            functions: signature.names,
            takes_river: problem.takes_river(),
            example: example.input.to_string(),
            starters: starters.into(),
            models: Language::ALL
                .map(|it| (it.name(), description.usual_model().source(it)))
                .into(),
        }
    }
}

/// Joins the lines of a paragraph, since the browser wraps it. Each example keeps its own line.
fn unwrapped(paragraph: &str) -> String {
    paragraph.replace('\n', " ").replace(" Example:", "\nExample:")
}
