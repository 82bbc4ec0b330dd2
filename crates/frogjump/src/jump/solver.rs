//! The tuned engine's public API. It tries the shortcuts first, and then the sweep.

use std::fmt;
use std::num::NonZeroU64;

use super::opening::{self, Rest};
use super::sweep::{self, Job};
use super::{Crossing, River, RiverError, Route, Routes, Stats, TooManyStones, river, shortcuts};
use crate::Count;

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

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("stones", &self.stones()).finish_non_exhaustive()
    }
}

impl<'a> Solver<'a> {
    /// Uses vector instructions, if this processor has AVX2 or Neon.
    pub fn new(river: &'a River) -> Self {
        Self::over(river.stones())
    }

    fn over(stones: &'a [u64]) -> Self {
        let river = Rest::whole(stones);
        let vectors = sweep::detect_vectors();
        Self { job: Job { river, vectors, progress: &|_| {} } }
    }

    /// Forces the code that runs on processors without vector instructions.
    #[must_use]
    pub fn portable(mut self) -> Self {
        self.job.vectors = None;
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
        self.can_finish(self.after_opening(|_| {}))
    }

    /// Some route, or where the frog is stuck. Which route it is may change between releases.
    pub fn cross(&self) -> Crossing {
        self.crossing(|job| {
            let Some(path) = shortcuts::probe(job.river) else { return sweep::cross(job) };
            let stones = path.into_iter().map(|index| job.river.stones[index as usize]).collect();
            Crossing::Route(Route { stones })
        })
    }

    /// Visits every state.
    pub fn stats(&self) -> Stats {
        // Each stone that the opening leaves behind has one state.
        let mut left = 0;
        let rest = sweep::stats(self.after_opening(|_| left += 1));
        Stats { reachable: left + rest.reachable, states: left + rest.states, ..rest }
    }

    /// A route with the fewest jumps, or where the frog is stuck.
    ///
    /// ```
    /// use frogjump::jump::{River, Solver};
    ///
    /// let river = River::new([0, 1, 2, 3, 4, 5, 6])?;
    /// assert_eq!(Solver::new(&river).fewest().route().unwrap().stones(), [0, 1, 3, 6]);
    /// # Ok::<(), frogjump::jump::RiverError>(())
    /// ```
    pub fn fewest(&self) -> Crossing {
        self.crossing(|job| match self.is_worth_measuring(job) {
            true => sweep::fewest(job),
            false => sweep::cross(job),
        })
    }

    /// How many routes there are, on a river of up to [`Routes::MAX_STONES`] stones.
    ///
    /// ```
    /// use frogjump::jump::{River, Solver};
    ///
    /// let river = River::new([0, 1, 2, 3, 4])?;
    /// assert_eq!(Solver::new(&river).count_routes()?.to_string(), "3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_routes(&self) -> Result<Count, TooManyStones> {
        TooManyStones::check(self.stones())?;
        Ok(Count(self.total(sweep::RouteCount)))
    }

    /// The remainder of that number, on a river of any size.
    ///
    /// ```
    /// use frogjump::jump::{River, Solver};
    ///
    /// let river = River::new([0, 1, 2, 3, 4])?;
    /// assert_eq!(Solver::new(&river).count_routes_modulo(2.try_into()?), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_routes_modulo(&self, modulus: NonZeroU64) -> u64 {
        self.total(sweep::RouteCountModulo(modulus.get()))
    }

    /// Every route, on a river of up to [`Routes::MAX_STONES`] stones.
    ///
    /// ```
    /// use frogjump::jump::{River, Solver};
    ///
    /// let river = River::new([0, 1, 2, 3])?;
    /// let routes: Vec<_> = Solver::new(&river).routes()?.collect();
    /// assert_eq!([routes[0].stones(), routes[1].stones()], [&[0, 1, 2, 3][..], &[0, 1, 3]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn routes(&self) -> Result<Routes<'a>, TooManyStones> {
        TooManyStones::check(self.stones())?;
        Ok(Routes::new(self.stones(), sweep::all_arrivals(self.job)))
    }

    fn total<M: sweep::Measure>(&self, measure: M) -> M::Value {
        let job = self.after_opening(|_| {});
        if self.is_worth_measuring(job) { sweep::total(job, measure) } else { M::NONE }
    }

    fn stones(&self) -> &'a [u64] {
        self.job.river.stones
    }

    /// The job that is left after the forced jumps. `leave` is given each stone that they leave.
    fn after_opening(&self, leave: impl FnMut(u64)) -> Job<'a> {
        Job { river: opening::follow(self.job.river, leave), ..self.job }
    }

    /// Makes the forced jumps, and joins them to the route that `finish` finds from there.
    fn crossing(&self, finish: impl FnOnce(Job) -> Crossing) -> Crossing {
        let mut stones = Vec::new();
        match finish(self.after_opening(|stone| stones.push(stone))) {
            Crossing::Route(onward) => {
                stones.extend(onward.stones);
                Crossing::Route(Route { stones })
            }
            stuck => stuck,
        }
    }

    fn can_finish(&self, job: Job) -> bool {
        shortcuts::probe(job.river).is_some()
            || !shortcuts::has_hopeless_gap(self.stones()) && sweep::can_cross(job)
    }

    /// A river with no route needs no measuring, and the verdict is far cheaper, so it comes first.
    fn is_worth_measuring(&self, job: Job) -> bool {
        self.can_finish(Job { progress: &|_| {}, ..job })
    }
}
