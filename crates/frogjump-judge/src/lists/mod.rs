//! What the problems about a plain list share: limits, the common part of a suite, and shrinking.

mod edits;
mod reading;
pub(crate) mod shapes;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use frogjump::jump::Dice;
use frogjump_terms::{Shape, Signature, Takes, Value};

use crate::look_alike::LookAlike;
use crate::{Case, Description, Examples, Facts, Failure, Idea, Input, Inputs, Problem};
use crate::{Traits, TrueTable, Witness};
pub(crate) use reading::read;

/// The numbers of inputs, each with its kind.
pub(crate) type Drafts = Vec<(&'static str, Vec<i64>)>;

/// A problem whose input is a list, and whose answer is a number.
pub(crate) struct ListProblem {
    pub(crate) description: Description,
    /// The limits on the list's length, on its items, and on any number that follows it.
    pub(crate) length: RangeInclusive<usize>,
    pub(crate) items: RangeInclusive<i64>,
    pub(crate) number: RangeInclusive<i64>,
    pub(crate) allows_repeats: bool,
    pub(crate) solve: fn(&Input) -> Solved,
    /// What cell `i` of the true table holds.
    pub(crate) meaning: &'static str,
    /// The inputs of its suite. Those outside the limits are left out.
    pub(crate) inputs: fn(&mut Dice) -> Drafts,
    pub(crate) examples: fn() -> Examples,
    pub(crate) facts: Facts,
    pub(crate) idea: Idea,
    pub(crate) look_alikes: &'static [LookAlike],
}

/// The oracle's work on one input.
pub(crate) struct Solved {
    pub(crate) answer: i64,
    pub(crate) table: Vec<Option<i64>>,
    /// The indexes of the items in one best choice.
    pub(crate) chosen: Vec<usize>,
    /// Puts the values of those items into words.
    pub(crate) describe: fn(&[i64]) -> String,
}

pub(crate) const fn signature(
    names: &'static [&'static str],
    parameter_names: &'static [&'static str],
    takes: Takes,
) -> Signature {
    Signature { names, parameter_names, takes, returns: Shape::Number }
}

/// The first few numbers, with `separator` between them.
pub(crate) fn listed(numbers: &[i64], separator: &str) -> String {
    const MOST: usize = 12;
    let shown = numbers.iter().take(MOST).map(i64::to_string);
    Vec::from_iter(shown.chain((numbers.len() > MOST).then(|| "…".into()))).join(separator)
}

const MEMO: Idea = [
    "Follow your code on a small input. Is the same question ever answered twice?",
    "There are only a few different questions, and the answer to each never changes. Each needs to be worked out only once.",
    "Keep each answer in a map or a list as you find it. Or fill a table in a loop, the smallest question first.",
];

impl Problem for ListProblem {
    fn description(&self) -> Description {
        self.description
    }

    fn facts(&self) -> Facts {
        Facts { ..self.facts }
    }

    fn examples(&self) -> Examples {
        (self.examples)()
    }

    fn idea(&self, traits: Traits, failure: &Failure) -> Option<Idea> {
        let is_slow = failure.fault.is_limit() && !failure.case.is_light();
        match (traits.records, traits.recurses) {
            (false, true) => is_slow.then_some(MEMO),
            (false, false) => {
                (is_slow || traits.is_blank() || failure.diagnosis.is_some()).then_some(self.idea)
            }
            (true, _) => None,
        }
    }

    fn suite(&self, seed: u64) -> Vec<Case> {
        let mut seen = HashSet::new();
        let drafts = (self.inputs)(&mut Dice::new(seed)).into_iter();
        let new = drafts.filter(|(_, numbers)| seen.insert(numbers.clone()));
        let mut cases = Vec::from_iter(new.filter_map(|(kind, numbers)| self.case(kind, numbers)));
        cases.sort_by_key(|case| case.input.weight());
        cases
    }

    fn case(&self, kind: &'static str, numbers: Vec<i64>) -> Option<Case> {
        let input = Input::new(self.signature(), numbers, None);
        let list = input.list();
        let is_allowed = self.length.contains(&list.len())
            && list.iter().all(|item| self.items.contains(item))
            && input.number().is_none_or(|number| self.number.contains(&number))
            && (self.allows_repeats || HashSet::<&i64>::from_iter(list).len() == list.len());
        is_allowed.then(|| Case {
            expected: Value::Whole((self.solve)(&input).answer),
            input,
            kind,
        })
    }

    fn shorter<'a>(&self, input: &'a Input) -> Inputs<'a> {
        Box::new(edits::fewer_items(input))
    }

    fn lower<'a>(&self, input: &'a Input) -> Inputs<'a> {
        Box::new(edits::lower_numbers(input, (*self.items.start()).max(0)))
    }

    fn without_one<'a>(&self, input: &'a Input) -> Inputs<'a> {
        Box::new(edits::without_runs(input, 1))
    }

    fn random_neighbour(&self, input: &Input, dice: &mut Dice) -> Vec<i64> {
        let length = dice.roll(1..=input.size() as u64) as usize;
        shapes::random(length, (*self.items.start()).max(0)..=9, dice)
    }

    /// A negative number counts as a little larger than its opposite.
    fn magnitude(&self, input: &[i64]) -> i64 {
        input.iter().map(|&number| 2 * number.abs() + i64::from(number < 0)).sum()
    }

    fn look_alikes(&self) -> &'static [LookAlike] {
        self.look_alikes
    }

    fn witness(&self, input: &Input) -> Option<Witness> {
        let Solved { chosen, describe, .. } = (self.solve)(input);
        let values = Vec::from_iter(chosen.iter().map(|&index| input.list()[index]));
        Some(Witness { sentence: describe(&values), chosen })
    }

    fn true_table(&self, input: &Input) -> Option<TrueTable> {
        Some(TrueTable { meaning: self.meaning, cells: (self.solve)(input).table })
    }
}
