//! One question for a solution.

use std::{fmt, slice};

use frogjump::jump::River;
use frogjump_terms::Value;

use crate::schedule;

/// What a solution is given. It displays as LeetCode's box for test cases takes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// The stones of Frog Jump and its follow-ups.
    River(River),
    /// The distance of Frog Leap.
    Distance(u64),
}

impl Input {
    /// The river, if it is one.
    pub fn river(&self) -> Option<&River> {
        match self {
            Self::River(river) => Some(river),
            Self::Distance(_) => None,
        }
    }

    /// The distance, if it is one.
    pub fn distance(&self) -> Option<u64> {
        match self {
            Self::River(_) => None,
            Self::Distance(distance) => Some(*distance),
        }
    }

    /// The stones, or the distance alone.
    pub fn numbers(&self) -> &[u64] {
        match self {
            Self::River(river) => river.stones(),
            Self::Distance(distance) => slice::from_ref(distance),
        }
    }

    /// The size on which the work depends: the number of stones, or the distance.
    pub fn weight(&self) -> u64 {
        self.distance().unwrap_or(self.size() as u64)
    }

    /// How many numbers it has.
    pub fn size(&self) -> usize {
        self.numbers().len()
    }

    /// Its numbers, separated by spaces.
    pub fn line(&self) -> String {
        self.numbers().iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::River(_) => write!(f, "[{}]", self.line().replace(' ', ",")),
            Self::Distance(distance) => distance.fmt(f),
        }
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
        self.input.weight() <= schedule::TINY && self.input.numbers().last() < Some(&100_000)
    }
}

/// Whether an answer says that the frog gets across, in any problem's terms.
pub(crate) fn says_crossable(answer: &Value) -> bool {
    !matches!(answer, Value::Bool(false) | Value::Whole(..=0)) && *answer != Value::List(Vec::new())
}
