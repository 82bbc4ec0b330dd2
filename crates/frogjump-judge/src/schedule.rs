//! The order in which a suite is run, so that a wrong solution fails at once.
//!
//! The first hundred cases are a stratified sample: some of every kind, in each class of sizes.

use std::cmp::Reverse;
use std::collections::HashMap;

use frogjump::jump::Dice;

use crate::{Case, Problem};

/// The very smallest cases come first, since a failure on one of them needs no shrinking.
pub(crate) const OPENING: usize = 16;
/// Even a search with no memo answers an input of this weight at once.
pub(crate) const TINY: u64 = 16;
/// The greatest weight in each class, and how many of its cases are in the sample.
const CLASSES: [(u64, usize); 3] = [(TINY, 44), (100, 26), (u64::MAX, 14)];
/// The size of the sample, with the opening.
pub(crate) const SAMPLE: usize = 100;

/// Orders a suite that has its smallest cases first.
pub(crate) fn order<'a>(problem: &dyn Problem, suite: &'a [Case]) -> Vec<&'a Case> {
    let (opening, rest) = suite.split_at(OPENING.min(suite.len()));
    let mut sample = Vec::from_iter(opening);
    let mut others = Vec::new();
    let mut unsorted = Vec::from_iter(rest);
    for (heaviest, share) in CLASSES {
        let class = unsorted.extract_if(.., |case| case.input.weight() <= heaviest).collect();
        let mut class = take_turns(problem, class).into_iter();
        sample.extend(class.by_ref().take(share));
        others.extend(class);
    }
    [sample, others].concat()
}

/// Lets the kinds take turns, and a strong kind more often (weighted round robin).
fn take_turns<'a>(problem: &dyn Problem, mut cases: Vec<&'a Case>) -> Vec<&'a Case> {
    // A kind with one input of each size, such as a distance, is best run from small to large.
    if cases.windows(2).all(|pair| pair[0].kind == pair[1].kind) {
        return cases;
    }
    // Each kind opens with its largest case, which strains a solution most.
    let largest: HashMap<_, _> = cases.iter().map(|case| (case.kind, *case)).collect();
    let mut dice = Dice::new(0);
    cases.sort_by_cached_key(|case| {
        (largest[case.kind].input != case.input, dice.roll(0..=1 << 30))
    });

    let mut turns_taken = HashMap::<&str, usize>::new();
    cases.sort_by_cached_key(|case| {
        let turns = turns_taken.entry(case.kind).or_default();
        let strength = problem.strength(case.kind);
        let round = 1_000 * *turns / strength;
        *turns += 1;
        (round, Reverse(strength))
    });
    cases
}
