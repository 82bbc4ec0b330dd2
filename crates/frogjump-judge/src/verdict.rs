//! What the judge finds.

use std::time::Duration;

use frogjump_terms::Fault;
use serde::{Deserialize, Serialize};

use crate::Case;

/// The result of a check.
#[derive(Debug)]
pub enum Verdict {
    /// Every answer was right.
    Accepted(Accepted),
    /// An input breaks the solution.
    Failed(Failure),
}

/// What an accepted solution went through.
#[derive(Debug)]
pub struct Accepted {
    /// How many cases it answered, which is all of them.
    pub cases: usize,
    /// The case that took it longest, and how long.
    pub slowest: (Case, Duration),
    /// The power of the input's size by which its time grows on a dead end, if that stands clear of noise.
    pub growth: Option<f64>,
}

/// An input that breaks the solution.
#[derive(Clone, Debug)]
pub struct Failure {
    /// How far into the suite the first failure came, from 1.
    pub cases: usize,
    /// The input, after shrinking.
    pub case: Case,
    /// What goes wrong on it.
    pub fault: Fault,
    /// What it takes to see the fault again.
    pub repeats: Repeats,
    /// What its answers show about the mistake.
    pub diagnosis: Option<Diagnosis>,
    /// If it broke a limit: a small case on which it was seen to repeat work.
    pub small_case: Option<Case>,
}

/// What was seen of a solution's mistake, as sentences for its author. They say nothing of its code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Diagnosis {
    /// A mistake that accounts for all that was seen.
    Cause(String),
    /// What the solution does wrong, where several mistakes would do the same.
    Behaviour(String),
}

/// When a fault shows.
#[derive(Clone, Debug)]
pub enum Repeats {
    /// On this input alone, in a fresh process.
    Alone(Smallness),
    /// Only after these inputs in the same process.
    After(Vec<Case>),
    /// Not when the same run is made again.
    Sometimes,
}

/// What is known of a failing input's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Smallness {
    /// No river has fewer stones, or no shorter distance fails.
    Smallest,
    /// Without any one item of its list, the fault is gone.
    EveryItemNeeded,
    /// Shrinking ran out of time.
    Unknown,
}
