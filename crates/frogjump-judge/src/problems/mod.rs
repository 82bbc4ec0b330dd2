//! The problems that can be judged. Each has a folder, with its statement and its model solutions.

mod coins;
mod cross;
mod fewest;
mod heights;
mod leap;
mod lis;
mod on_rivers;
mod river_ideas;
mod robber;
mod route;
mod routes;
mod stock;

use std::iter::empty;
use std::time::Duration;

pub use cross::CanCross;
pub use fewest::MinJumps;
use frogjump::jump::Dice;
use frogjump_terms::{Signature, Value};
pub use leap::ClimbStairs;
pub use route::FindRoute;
pub use routes::CountRoutes;

use crate::look_alike::LookAlike;
use crate::{Case, Description, Examples, Facts, Failure, Idea, Input, Traits, TrueTable, Witness};

/// Every problem, the easiest first.
pub static PROBLEMS: &[&dyn Problem] = &[
    &ClimbStairs,
    &heights::PROBLEM,
    &robber::PROBLEM,
    &coins::PROBLEM,
    &lis::PROBLEM,
    &CanCross,
    &FindRoute,
    &MinJumps,
    &CountRoutes,
    &stock::PROBLEM,
];
/// The problem that is taken when nothing says otherwise.
pub static USUAL_PROBLEM: &dyn Problem = &CanCross;

/// The numbers of inputs to try in place of a failing one. Some may be invalid, or no smaller.
pub type Inputs<'a> = Box<dyn Iterator<Item = Vec<i64>> + 'a>;

/// What is asked, what is right, and how a case is made smaller.
pub trait Problem: Sync {
    /// Its fixed facts.
    fn description(&self) -> Description;

    /// Its name on the command line and in JSON.
    fn name(&self) -> &'static str {
        self.description().name
    }

    /// The function that a solution defines.
    fn signature(&self) -> Signature {
        self.description().signature
    }

    /// Whether its input is a river.
    fn takes_river(&self) -> bool {
        false
    }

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
    fn case(&self, kind: &'static str, numbers: Vec<i64>) -> Option<Case>;

    /// Whether `answer` is right.
    fn accepts(&self, case: &Case, answer: &Value) -> bool {
        *answer == case.expected
    }

    /// Inputs with fewer numbers that may fail as `input` does, the boldest cuts first.
    fn shorter<'a>(&self, _input: &'a Input) -> Inputs<'a> {
        Box::new(empty())
    }

    /// Inputs with lower numbers that may fail as `input` does.
    fn lower<'a>(&self, input: &'a Input) -> Inputs<'a>;

    /// Each input that has one number less.
    fn without_one<'a>(&self, _input: &'a Input) -> Inputs<'a> {
        Box::new(empty())
    }

    /// A random input that resembles `input`, for when no single edit makes it smaller.
    fn random_neighbour(&self, input: &Input, _dice: &mut Dice) -> Vec<i64> {
        input.numbers().to_vec()
    }

    /// Of two inputs with as many numbers, the one for which this is less is the smaller.
    fn magnitude(&self, input: &[i64]) -> i64 {
        input.last().copied().unwrap_or(0)
    }

    /// The wrong ideas that a solution may have, and the sibling problems that it may solve.
    fn look_alikes(&self) -> &'static [LookAlike] {
        &[]
    }

    /// What bears out the right answer, if the input is a plain list.
    fn witness(&self, _input: &Input) -> Option<Witness> {
        None
    }

    /// The textbook's table, if it has one row.
    fn true_table(&self, _input: &Input) -> Option<TrueTable> {
        None
    }
}
