//! The fixed facts about a problem: its names, its statement and its model solutions.

use frogjump::jump::textbook::Method;
use frogjump_terms::{Language, Signature};

/// What is told of a problem.
#[derive(Clone, Copy)]
pub struct Description {
    /// Its name on the command line and in JSON.
    pub name: &'static str,
    /// A title, the task and two examples, as plain text.
    pub statement: &'static str,
    /// What it adds to the problem before it, in one sentence.
    pub adds: &'static str,
    /// The function that a solution defines.
    pub signature: Signature,
    /// Whether other problems have a function of the same name.
    pub has_namesakes: bool,
    /// Which inputs it allows, in words.
    pub allowed: &'static str,
    /// What one item of its list is called.
    pub item: &'static str,
    /// The work that the known solutions take, in words.
    pub known_cost: &'static str,
    /// How a right answer is shown to be right.
    pub proof: Proof,
    /// At least one.
    pub models: &'static [Model],
}

impl Description {
    /// The first line of its statement.
    pub fn title(&self) -> &'static str {
        self.statement.lines().next().unwrap_or_default()
    }

    /// The model that is shown unless another is asked for: a single pass, if there is one.
    pub fn usual_model(&self) -> &'static Model {
        self.models.iter().find(|model| model.method == Method::Sets).unwrap_or(&self.models[0])
    }
}

/// What a report draws beside the right answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// Any route across the river.
    AnyRoute,
    /// A route with the fewest jumps.
    ShortestRoute,
    /// The first few routes.
    AllRoutes,
    /// The table of ways to cover a distance.
    Ways,
    /// The problem's [`Witness`](crate::Witness).
    Witness,
}

/// A model solution: one way to solve one problem, in every language.
pub struct Model {
    /// How it is solved. A single pass that keeps no table counts as `sets`.
    pub method: Method,
    /// In the order in which [`Language`] declares them.
    pub(crate) sources: [&'static str; 5],
}

impl Model {
    /// The text of its file in that language.
    pub fn source(&self, language: Language) -> &'static str {
        self.sources[language as usize]
    }
}

/// Embeds the files `models/NAME.*` that lie beside the file which calls it.
macro_rules! model {
    ($method:ident, $name:literal) => {
        $crate::Model {
            method: frogjump::jump::textbook::Method::$method,
            sources: [
                include_str!(concat!("models/", $name, ".py")),
                include_str!(concat!("models/", $name, ".cpp")),
                include_str!(concat!("models/", $name, ".java")),
                include_str!(concat!("models/", $name, ".rs")),
                include_str!(concat!("models/", $name, ".js")),
            ],
        }
    };
}
pub(crate) use model;
