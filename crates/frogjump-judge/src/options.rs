//! What the caller chooses about a check, and what it is told on the way.

use frogjump_terms::Fault;

use crate::{Case, Failure};

/// How to judge.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Chooses the suite.
    pub seed: u64,
    /// Tried before the suite.
    pub own_cases: &'a [Case],
    /// The numbers by which the file multiplies, shifts or masks. Each may get rivers of its own.
    pub multipliers: &'a [u64],
    /// Adds the suites of further seeds.
    pub is_thorough: bool,
    /// How many times as long as usual the same work takes where the solution runs.
    pub slowness: u32,
    /// Called as the work goes on.
    pub progress: &'a dyn Fn(Stage),
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            seed: 0,
            own_cases: &[],
            multipliers: &[],
            is_thorough: false,
            slowness: 1,
            progress: &|_| {},
        }
    }
}

/// What the judge is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Stage<'a> {
    /// Running the suite, of which this share is done. Nothing has failed so far.
    Judging(f64),
    /// A failure has been found, and is about to be shrunk and explained.
    Failing(&'a Failure),
    /// Making the input with this fault smaller; it now has this many numbers.
    Shrinking(&'a Fault, usize),
}
