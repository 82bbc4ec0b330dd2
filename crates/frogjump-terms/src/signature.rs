//! What a problem's function is called, what it takes and what it returns.

use std::fmt;

/// All that the runner needs to know about a problem.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// The function's names: first in camelCase, then in snake_case, then any others.
    pub names: &'static [&'static str],
    /// The usual names of its parameters.
    pub parameter_names: &'static [&'static str],
    /// What it is given.
    pub takes: Takes,
    /// What it must return.
    pub returns: Shape,
}

impl Signature {
    /// The name and the shape of each parameter.
    pub fn parameters(self) -> impl Iterator<Item = (&'static str, Shape)> + Clone {
        let first = if self.takes == Takes::Number { Shape::Number } else { Shape::List };
        self.parameter_names.iter().copied().zip([first, Shape::Number])
    }
}

/// How the numbers of an input become a function's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Takes {
    /// The only number.
    Number,
    /// All of them, as a list.
    List,
    /// A list of all but the last, and then the last.
    ListAndNumber,
    /// The list, after its length if the function has a parameter for that.
    LengthAndList,
}

impl Takes {
    /// The name by which the harnesses know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::List => "list",
            Self::ListAndNumber => "list_and_number",
            Self::LengthAndList => "length_and_list",
        }
    }
}

/// A kind of value. It displays as words that fit after "it must return".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// True or false.
    Bool,
    /// A whole number.
    Number,
    /// A list of whole numbers.
    List,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bool => "true or false",
            Self::Number => "a whole number",
            Self::List => "a list of whole numbers",
        })
    }
}
