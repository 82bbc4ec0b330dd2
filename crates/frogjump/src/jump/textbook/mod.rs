//! The three textbook methods, written to be read and able to be watched.
//!
//! Each reports its [`Step`]s to an observer, so the code that answers is the code that is traced.
//!
//! ```
//! use frogjump::jump::River;
//! use frogjump::jump::textbook::Method;
//!
//! let river = River::new([0, 1, 2, 3, 4, 8, 9, 11])?;
//! let visits = |method: Method| method.solve(&river, 1_000).map(|solved| solved.visits);
//! assert_eq!(visits(Method::Brute), Ok(8));
//! assert_eq!(visits(Method::Memo), Ok(7));
//! # Ok::<(), frogjump::jump::RiverError>(())
//! ```

mod brute;
mod memo;
mod replay;
mod run;
mod sets;
mod step;

use std::ops::ControlFlow;

use super::{Crossing, River};
pub use replay::Replay;
use run::Run;
pub use step::{Event, Outcome, State, Step, Try};

/// A textbook way to solve the puzzle. None of them can overflow the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Recursion that remembers nothing: O(3ⁿ) time, O(n) memory.
    Brute,
    /// The same with a cache keyed by (stone, last jump): O(n²).
    Memo,
    /// One pass from left to right, with a set of arrivals for each stone: O(n²).
    Sets,
}

/// A method's answer, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// The answer.
    pub crossing: Crossing,
    /// How many times a state was entered.
    pub visits: u64,
}

/// Why a method ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unfinished {
    /// It needed more visits than this budget.
    #[error("it used up its budget of {0} visits")]
    OverBudget(u64),
    /// The observer stopped it.
    #[error("it was stopped")]
    Stopped,
}

/// Is given each step of a run in turn, and may stop it.
trait Observer: FnMut(Step) -> ControlFlow<()> {}

impl<F: FnMut(Step) -> ControlFlow<()>> Observer for F {}

impl Method {
    /// Every method, from the plainest on.
    pub const ALL: &[Self] = &[Self::Brute, Self::Memo, Self::Sets];

    /// The method of that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|method| method.name() == name)
    }

    /// `brute`, `memo` or `sets`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Brute => "brute",
            Self::Memo => "memo",
            Self::Sets => "sets",
        }
    }

    /// The lines that [`Step::line`] points into.
    pub fn pseudocode(self) -> &'static [&'static str] {
        match self {
            Self::Brute => brute::PSEUDOCODE,
            Self::Memo => memo::PSEUDOCODE,
            Self::Sets => sets::PSEUDOCODE,
        }
    }

    /// Runs for at most `budget` visits. With nobody watching, the reporting compiles to nothing.
    pub fn solve(self, river: &River, budget: u64) -> Result<Solved, Unfinished> {
        self.observe(river, budget, |_| ControlFlow::Continue(()))
    }

    /// Runs for at most `budget` visits, and shows each step to `observer`, which may stop the run.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use frogjump::jump::{River, textbook::Method};
    ///
    /// let mut story = Vec::new();
    /// Method::Sets.observe(&River::new([0, 2])?, 100, |step| {
    ///     story.push(format!("{step}"));
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(story[4], "From 0, a jump of 1 falls in the water at 1.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observe(
        self,
        river: &River,
        budget: u64,
        observer: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<Solved, Unfinished> {
        let mut run = Run::new(self, river, budget, observer);
        let route = match self {
            Self::Brute => brute::solve(&mut run),
            Self::Memo => memo::solve(&mut run),
            Self::Sets => sets::solve(&mut run),
        }?;
        Ok(run.into_solved(route))
    }
}
