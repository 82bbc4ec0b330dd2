//! The problems that can be judged. Each has a module of its own.

mod cross;
mod fewest;
mod leap;
mod on_rivers;
mod river_ideas;
mod route;
mod routes;

use std::iter::empty;
use std::time::Duration;

pub use cross::CanCross;
pub use fewest::MinJumps;
use frogjump::jump::Dice;
use frogjump_terms::{Error, Signature, Solution, Value};
pub use leap::ClimbStairs;
pub use route::FindRoute;
pub use routes::CountRoutes;

use crate::{Case, Diagnosis, Examples, Facts, Failure, Idea, Traits};

/// Every problem. The first is the one that is taken when nothing says otherwise.
pub static PROBLEMS: &[&dyn Problem] =
    &[&CanCross, &FindRoute, &MinJumps, &CountRoutes, &ClimbStairs];

/// The numbers of inputs to try in place of a failing one. Some may be invalid, or no smaller.
pub type Inputs<'a> = Box<dyn Iterator<Item = Vec<u64>> + 'a>;

/// What is asked, what is right, and how a case is made smaller.
pub trait Problem: Sync {
    /// Its name on the command line and in JSON.
    fn name(&self) -> &'static str;

    /// The function that a solution defines.
    fn signature(&self) -> Signature;

    /// Which inputs it allows, in words.
    fn allowed(&self) -> &'static str;

    /// What a fix may need to know.
    fn facts(&self) -> Facts;

    /// Inputs that each show something.
    fn examples(&self) -> Examples;

    /// The textbook's idea that a failing solution needs next, unless its code has that already.
    fn idea(&self, traits: Traits, failure: &Failure) -> Option<Idea>;

    /// The time for each case, given what a language usually gets.
    fn time_limit(&self, usual: Duration) -> Duration {
        usual
    }

    /// The cases to judge by, small ones first. With one seed, each keeps its place in every release.
    fn suite(&self, seed: u64) -> Vec<Case>;

    /// Does the part of making a suite that is kept from one suite to the next. A spare thread may
    /// call this to save time later.
    fn prepare(&self) {}

    /// More cases, for a file that may pack two numbers into one by these multipliers.
    fn cases_against(&self, _multipliers: &[u64]) -> Vec<Case> {
        Vec::new()
    }

    /// How many cases of a kind are run early for each one of the weakest kind.
    fn strength(&self, _kind: &str) -> usize {
        1
    }

    /// The case for the input that these numbers spell, unless the problem does not allow it.
    fn case(&self, kind: &'static str, numbers: Vec<u64>) -> Option<Case>;

    /// Whether `answer` is right.
    fn accepts(&self, case: &Case, answer: &Value) -> bool {
        *answer == case.expected
    }

    /// Inputs with fewer numbers that may fail as `input` does, the boldest cuts first.
    fn shorter<'a>(&self, _input: &'a [u64]) -> Inputs<'a> {
        Box::new(empty())
    }

    /// Inputs with lower numbers that may fail as `input` does.
    fn lower<'a>(&self, input: &'a [u64]) -> Inputs<'a>;

    /// Each input that has one number less.
    fn without_one<'a>(&self, _input: &'a [u64]) -> Inputs<'a> {
        Box::new(empty())
    }

    /// A random input that resembles `input`, for when no single edit makes it smaller.
    fn random_neighbour(&self, input: &[u64], _dice: &mut Dice) -> Vec<u64> {
        input.to_vec()
    }

    /// The wrong idea behind a failure, if the solution gives all the answers that it would give.
    fn diagnose(
        &self,
        _: &dyn Solution,
        _suite: &[Case],
        _: &Failure,
    ) -> Result<Option<Diagnosis>, Error> {
        Ok(None)
    }
}
