//! What the problems about a river share: which rivers are allowed, and how they shrink.

use std::sync::LazyLock;

use frogjump::jump::{Dice, River};
use frogjump_terms::{Error, Shape, Signature, Solution, Value};

use super::{Inputs, Problem};
use crate::look_alike::{self, LookAlike};
use crate::questioning::Questioner;
use crate::rivers::{self, edits, key_clashes};
use crate::{Case, Diagnosis, Examples, Facts, Failure, Idea, Input, Traits};

/// A question about a river. Each of these is a [`Problem`].
pub(super) trait RiverProblem: Sync {
    /// Its name on the command line and in JSON.
    const NAME: &'static str;
    /// The function's name in camelCase and in snake_case.
    const FUNCTION: &'static [&'static str];
    /// What the function returns.
    const RETURNS: Shape;
    /// The check for a river that has no stone at 1, as in [`Facts::openings`].
    const OPENINGS: &'static [&'static str];
    /// What its answers are reduced by.
    const MODULUS: Option<u64> = None;

    /// The right answer, or one of them.
    fn answer(river: &River) -> Value;

    /// Whether `answer` is right, which matters where more than one is.
    fn is_right(case: &Case, answer: &Value) -> bool {
        *answer == case.expected
    }

    /// Rivers, with their kinds, that catch the mistakes which only this problem invites.
    fn own_rivers(_dice: &mut Dice) -> Vec<(&'static str, Vec<u64>)> {
        Vec::new()
    }

    /// The wrong ideas that a solution may have.
    const LOOK_ALIKES: &'static [LookAlike] = &[];
}

impl<P: RiverProblem> Problem for P {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn signature(&self) -> Signature {
        Signature {
            names: P::FUNCTION,
            parameter: "stones",
            takes: Shape::List,
            returns: P::RETURNS,
        }
    }

    fn allowed(&self) -> &'static str {
        "a river has 2 to 2,000 stones, starts at 0 and ends by 2,147,483,647"
    }

    fn facts(&self) -> Facts {
        // On 2,000 stones, k + 1 can be 2,000.
        Facts { bounds: &[2_001, 2_002], modulus: P::MODULUS, openings: P::OPENINGS }
    }

    fn examples(&self) -> Examples {
        // Many routes meet on these stones, and none gets across, so a search must follow them all.
        let dead_end = |stones, last| Vec::from_iter((0..stones).chain([last]));
        Examples {
            worked: vec![0, 1, 3, 5, 6, 8, 12, 17],
            repeats: dead_end(8, 12),
            needs_memo: dead_end(25, 33),
        }
    }

    fn idea(&self, traits: Traits, failure: &Failure) -> Option<Idea> {
        super::river_ideas::next_idea(traits, failure)
    }

    fn suite(&self, seed: u64) -> Vec<Case> {
        let mut rivers = rivers::suite(seed);
        rivers.extend(P::own_rivers(&mut Dice::new(seed)));
        rivers::sort(&mut rivers);
        rivers.extend(rivers::additions());
        rivers.into_iter().filter_map(|(kind, stones)| self.case(kind, stones)).collect()
    }

    fn prepare(&self) {
        LazyLock::force(&rivers::key_clashes::USUAL);
    }

    fn cases_against(&self, multipliers: &[u64]) -> Vec<Case> {
        let rivers = key_clashes::against(multipliers).into_iter();
        rivers.filter_map(|stones| self.case(key_clashes::KIND, stones)).collect()
    }

    fn strength(&self, kind: &str) -> usize {
        rivers::strength(kind)
    }

    fn case(&self, kind: &'static str, stones: Vec<u64>) -> Option<Case> {
        let river = rivers::allowed(&stones)?;
        Some(Case { expected: P::answer(&river), input: Input::River(river), kind })
    }

    fn accepts(&self, case: &Case, answer: &Value) -> bool {
        P::is_right(case, answer)
    }

    fn shorter<'a>(&self, stones: &'a [u64]) -> Inputs<'a> {
        Box::new(edits::fewer_stones(stones))
    }

    fn lower<'a>(&self, stones: &'a [u64]) -> Inputs<'a> {
        Box::new(edits::lower_positions(stones))
    }

    fn without_one<'a>(&self, stones: &'a [u64]) -> Inputs<'a> {
        Box::new(edits::drop_runs(stones, 1))
    }

    fn random_neighbour(&self, stones: &[u64], dice: &mut Dice) -> Vec<u64> {
        edits::random_neighbour(stones, dice)
    }

    fn diagnose(
        &self,
        solution: &dyn Solution,
        suite: &[Case],
        failure: &Failure,
    ) -> Result<Option<Diagnosis>, Error> {
        look_alike::find(Questioner::new(self, solution), P::LOOK_ALIKES, suite, failure)
    }
}
