//! What the problems about a river share: which rivers are allowed, and how they shrink.

use std::sync::LazyLock;

use frogjump::jump::{Dice, River};
use frogjump_terms::{Shape, Signature, Takes, Value};

use super::{Inputs, Problem};
use crate::look_alike::LookAlike;
use crate::rivers::{self, edits, key_clashes};
use crate::{Case, Description, Examples, Facts, Failure, Idea, Input, Proof, Traits, signed};

/// The signature of a function with these names.
pub(super) const fn signature(names: &'static [&'static str], returns: Shape) -> Signature {
    Signature { names, parameter_names: &["stones"], takes: Takes::List, returns }
}

/// The parts of a description that they share. Each problem replaces the others.
pub(super) const SHARED: Description = Description {
    name: "",
    statement: "",
    adds: "",
    signature: signature(&[], Shape::Bool),
    has_namesakes: false,
    allowed: "a river has 2 to 2,000 stones, starts at 0 and ends by 2,147,483,647",
    item: "stone",
    known_cost: "up to n² steps on n stones",
    proof: Proof::AnyRoute,
    models: &[],
};

/// A question about a river. Each of these is a [`Problem`].
pub(super) trait RiverProblem: Sync {
    const DESCRIPTION: Description;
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
    fn description(&self) -> Description {
        P::DESCRIPTION
    }

    fn takes_river(&self) -> bool {
        true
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
        rivers.into_iter().filter_map(|(kind, stones)| self.case(kind, signed(&stones))).collect()
    }

    fn prepare(&self) {
        LazyLock::force(&rivers::key_clashes::USUAL);
    }

    fn cases_against(&self, multipliers: &[u64]) -> Vec<Case> {
        let rivers = key_clashes::against(multipliers).into_iter();
        rivers.filter_map(|stones| self.case(key_clashes::KIND, signed(&stones))).collect()
    }

    fn strength(&self, kind: &str) -> usize {
        rivers::strength(kind)
    }

    fn case(&self, kind: &'static str, numbers: Vec<i64>) -> Option<Case> {
        let river = rivers::allowed(&unsigned(&numbers))?;
        let expected = P::answer(&river);
        Some(Case { expected, input: Input::new(self.signature(), numbers, Some(river)), kind })
    }

    fn accepts(&self, case: &Case, answer: &Value) -> bool {
        P::is_right(case, answer)
    }

    fn shorter<'a>(&self, input: &'a Input) -> Inputs<'a> {
        Box::new(edits::fewer_stones(input.stones()).map(|stones| signed(&stones)))
    }

    fn lower<'a>(&self, input: &'a Input) -> Inputs<'a> {
        Box::new(edits::lower_positions(input.stones()).map(|stones| signed(&stones)))
    }

    fn without_one<'a>(&self, input: &'a Input) -> Inputs<'a> {
        Box::new(edits::drop_runs(input.stones(), 1).map(|stones| signed(&stones)))
    }

    fn random_neighbour(&self, input: &Input, dice: &mut Dice) -> Vec<i64> {
        signed(&edits::random_neighbour(input.stones(), dice))
    }

    fn look_alikes(&self) -> &'static [LookAlike] {
        P::LOOK_ALIKES
    }
}

/// A negative number becomes one that no river allows.
fn unsigned(numbers: &[i64]) -> Vec<u64> {
    numbers.iter().map(|number| number.cast_unsigned()).collect()
}
