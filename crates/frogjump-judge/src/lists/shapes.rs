//! Lists for a suite: every tiny one, random ones, and those at the edges of the limits.

use std::ops::RangeInclusive;

use frogjump::jump::Dice;

use super::Drafts;

pub(crate) fn random(length: usize, items: RangeInclusive<i64>, dice: &mut Dice) -> Vec<i64> {
    let spread = items.end().abs_diff(*items.start());
    (0..length).map(|_| items.start() + dice.roll(0..=spread) as i64).collect()
}

/// Every list of up to `longest` items from `alphabet`.
pub(crate) fn every(alphabet: &[i64], longest: usize) -> Drafts {
    let mut lists = vec![Vec::new()];
    let mut all = Drafts::new();
    for _ in 0..longest {
        let longer = |list: &Vec<i64>| {
            Vec::from_iter(alphabet.iter().map(|&item| [list, &[item][..]].concat()))
        };
        lists = lists.iter().flat_map(longer).collect();
        all.extend(lists.iter().map(|list| ("tiny", list.clone())));
    }
    all
}

/// Random lists of every size, and regular ones up to the `longest`, with items within the limits.
pub(crate) fn usual(items: RangeInclusive<i64>, longest: usize, dice: &mut Dice) -> Drafts {
    let (low, high) = (*items.start(), *items.end());
    let near_zero = |spread: i64| low.max(-spread)..=spread;
    let mut all = Drafts::new();
    for (lengths, count) in [(2..=12, 150), (13..=60, 20), (61..=300, 3)] {
        for range in [near_zero(4), near_zero(20), near_zero(99), items.clone()] {
            let mut draw = |_| random(dice.roll(lengths.clone()) as usize, range.clone(), dice);
            all.extend((0..count).map(|it| ("random", draw(it))));
        }
    }
    for length in [1, 2, 3, 8, 70, longest] {
        let rising =
            (0..length as i64).map(|at| low + (high - low) * at / (length as i64 - 1).max(1));
        all.extend([
            ("rising", rising.clone().collect()),
            ("falling", rising.rev().collect()),
            ("all equal", vec![high; length]),
            ("zigzag", (0..length).map(|at| if at % 4 < 2 { low } else { high }).collect()),
            ("random", random(length, items.clone(), dice)),
        ]);
    }
    all
}
