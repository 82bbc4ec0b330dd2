//! The front of the tuned engine.

use fearless_simd::Level;

use super::sweep::{self, Job};
use super::{Crossing, River, RiverError, Stats, river};

/// Whether the frog can cross `stones`, which are checked but not copied.
///
/// ```
/// assert_eq!(frogjump::can_cross(&[0, 1, 3]), Ok(true));
/// assert_eq!(frogjump::can_cross(&[0, 2]), Ok(false));
/// assert!(frogjump::can_cross(&[0, 2, 1]).is_err());
/// ```
pub fn can_cross(stones: &[u64]) -> Result<bool, RiverError> {
    river::check(stones)?;
    Ok(Solver::over(stones).can_cross())
}

impl River {
    /// The verdict alone; see [`Solver::can_cross`].
    pub fn can_cross(&self) -> bool {
        Solver::new(self).can_cross()
    }

    /// A route, or where the frog is stuck; see [`Solver::cross`].
    pub fn cross(&self) -> Crossing {
        Solver::new(self).cross()
    }

    /// Counts every state; see [`Solver::stats`].
    pub fn stats(&self) -> Stats {
        Solver::new(self).stats()
    }
}

/// The tuned engine on one river, with its options.
///
/// A river of n stones has O(n²) states. Time is at most proportional to them, and nothing is
/// sized by the distance between the stones.
///
/// ```
/// use frogjump::jump::{River, Solver};
///
/// let river = River::new([0, 1, 3, 5, 6, 8, 12, 17])?;
/// let report = |done: f64| eprintln!("{:.0}%", 100.0 * done);
/// assert_eq!(Solver::new(&river).on_progress(&report).stats().states, 10);
/// # Ok::<(), frogjump::jump::RiverError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    job: Job<'a>,
}

impl<'a> Solver<'a> {
    /// Uses the widest vector instructions that this processor has.
    pub fn new(river: &'a River) -> Self {
        Self::over(river.stones())
    }

    fn over(stones: &'a [u64]) -> Self {
        Self { job: Job { stones, level: Level::new(), progress: &|_| {} } }
    }

    /// Forces the code that runs on processors without vector instructions.
    #[must_use]
    pub fn portable(mut self) -> Self {
        self.job.level = Level::fallback();
        self
    }

    /// Has `report` called now and then with the share of the work done, from 0 to 1.
    #[must_use]
    pub fn on_progress(mut self, report: &'a dyn Fn(f64)) -> Self {
        self.job.progress = report;
        self
    }

    /// Whether the frog can land on the last stone.
    pub fn can_cross(&self) -> bool {
        sweep::can_cross(self.job)
    }

    /// Some route, or where the frog is stuck.
    pub fn cross(&self) -> Crossing {
        sweep::cross(self.job)
    }

    /// Visits every state.
    pub fn stats(&self) -> Stats {
        sweep::stats(self.job)
    }
}
