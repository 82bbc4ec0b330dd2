//! The few cases on which many variants of a solution are tried, before any gets the whole suite.

use frogjump::jump::Dice;

use crate::case::says_crossable;
use crate::{Case, Failure, Problem};

/// Even a search with no memo answers an input of this weight at once.
const LIGHT: u64 = 12;
const MEDIUM: u64 = 70;

/// Cases for quick trials.
#[derive(Clone)]
pub struct QuickCases {
    /// Cheap ones, with as many answers that are positive as not.
    pub light: Vec<Case>,
    /// Groups of larger ones.
    pub larger: Vec<Vec<Case>>,
    /// A large one on which the solution breaks a limit.
    pub too_slow: Option<Case>,
}

impl QuickCases {
    /// They come from another seed's suite, so a fix is tried on more than `check` would try.
    pub fn new(problem: &dyn Problem, seed: u64) -> Self {
        let mut suite = problem.suite(seed.wrapping_add(1));
        suite.retain(|case| case.input.weight() <= MEDIUM && case.input.largest() < 5_000);
        let smallest = Vec::from_iter(suite.drain(..3));
        let mut dice = Dice::new(seed);
        suite.sort_by_cached_key(|_| dice.roll(0..=1 << 30));
        let (light, mut medium): (Vec<_>, Vec<_>) =
            suite.into_iter().partition(|case| case.input.weight() <= LIGHT);
        medium.truncate(60);

        let (yes, no): (Vec<_>, Vec<_>) =
            light.into_iter().partition(|case| says_crossable(&case.expected));
        let mut no = no.into_iter();
        let in_turns = yes.into_iter().flat_map(|case| [Some(case), no.next()]).flatten();
        let light = smallest.into_iter().chain(in_turns.take(44)).collect();
        let needs_memo = Vec::from_iter(problem.case("example", problem.examples().needs_memo));
        Self { light, larger: vec![needs_memo, medium], too_slow: None }
    }

    /// Adds a case that a solution has failed, so that it is tried early.
    pub fn add(&mut self, Failure { case, fault, .. }: &Failure) {
        if case.is_light() {
            self.light.retain(|other| other.input != case.input);
            self.light.insert(0, case.clone());
        } else if fault.is_limit() {
            self.too_slow = Some(case.clone());
        } else {
            // It comes after the case that shows whether there is a memo, unless it is smaller.
            let is_larger = case.input.weight() > self.larger[0][0].input.weight();
            self.larger.insert(usize::from(is_larger), vec![case.clone()]);
        }
    }
}
