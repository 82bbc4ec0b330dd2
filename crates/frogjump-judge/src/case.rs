//! One question for a solution.

use std::fmt;

use frogjump::jump::River;
use frogjump_terms::{Signature, Takes, Value};
use serde::{Serialize, Serializer};

use crate::schedule;

/// What a solution is given. It displays as a learner would type it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    numbers: Vec<i64>,
    takes: Takes,
    names: &'static [&'static str],
    river: Option<River>,
}

impl Input {
    pub(crate) fn new(signature: Signature, numbers: Vec<i64>, river: Option<River>) -> Self {
        Self { numbers, takes: signature.takes, names: signature.parameter_names, river }
    }

    /// The numbers of all its arguments, in order.
    pub fn numbers(&self) -> &[i64] {
        &self.numbers
    }

    /// The river, if it is one.
    pub fn river(&self) -> Option<&River> {
        self.river.as_ref()
    }

    /// The stones of the river. Any other input has none.
    pub fn stones(&self) -> &[u64] {
        self.river().map_or(&[], River::stones)
    }

    /// The number, if that is all that it has.
    pub fn distance(&self) -> Option<u64> {
        (self.takes == Takes::Number).then(|| self.numbers[0].unsigned_abs())
    }

    /// Its list, which is empty if it has none.
    pub fn list(&self) -> &[i64] {
        &self.numbers[..self.size() - usize::from(self.number().is_some())]
    }

    /// Its argument that is a single number.
    pub fn number(&self) -> Option<i64> {
        let has_one = matches!(self.takes, Takes::Number | Takes::ListAndNumber);
        self.numbers.last().copied().filter(|_| has_one)
    }

    /// Each argument, with the name of its parameter.
    pub fn arguments(&self) -> impl Iterator<Item = (&'static str, Value)> {
        let list = (self.takes != Takes::Number).then(|| Value::List(self.list().into()));
        self.names.iter().copied().zip(list.into_iter().chain(self.number().map(Value::Whole)))
    }

    /// The size on which the work depends: the length of its list, or its single number.
    pub fn weight(&self) -> u64 {
        self.number().map_or(0, i64::unsigned_abs).max(self.list().len() as u64)
    }

    /// The size of its largest number.
    pub fn largest(&self) -> u64 {
        self.numbers.iter().map(|number| number.unsigned_abs()).max().unwrap_or(0)
    }

    /// How many numbers it has.
    pub fn size(&self) -> usize {
        self.numbers.len()
    }

    /// Its numbers, separated by spaces.
    pub fn line(&self) -> String {
        Vec::from_iter(self.numbers.iter().map(i64::to_string)).join(" ")
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.arguments().map(|(_, value)| value.to_string())).join(" "))
    }
}

/// In JSON, it is an object with a field for each parameter.
impl Serialize for Input {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.arguments())
    }
}

/// An input and its right answer.
#[derive(Clone, Debug)]
pub struct Case {
    /// What the solution is given.
    pub input: Input,
    /// The right answer.
    pub expected: Value,
    /// The group that it belongs to, such as `near miss`.
    pub kind: &'static str,
}

impl Case {
    /// Whether even a search with no memo answers it at once.
    pub fn is_light(&self) -> bool {
        self.input.weight() <= schedule::TINY && self.input.largest() < 100_000
    }
}

/// A river's stones as the numbers of an input.
pub fn signed(stones: &[u64]) -> Vec<i64> {
    stones.iter().map(|&stone| stone.try_into().unwrap_or(i64::MAX)).collect()
}

/// Whether an answer says that the frog gets across, in any problem's terms.
pub(crate) fn says_crossable(answer: &Value) -> bool {
    !matches!(answer, Value::Bool(false) | Value::Whole(..=0)) && *answer != Value::List(Vec::new())
}
