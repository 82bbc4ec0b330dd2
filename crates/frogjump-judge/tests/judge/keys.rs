//! A key that packs a stone and a jump into one number is caught, whatever the order of search.

use std::collections::{HashSet, VecDeque};

use frogjump::jump::next_jumps;
use frogjump_judge::{CanCross, Case, Problem};
use frogjump_terms::Value;

/// Which state a search goes on from first. The oldest makes it breadth first.
#[derive(Clone, Copy, Debug, PartialEq)]
enum First {
    Shortest,
    Longest,
    Oldest,
}

/// It is given a stone's index and position, and the jump.
type Key<'a> = &'a dyn Fn(u64, u64, u64) -> u64;

/// Depth first, a state is remembered only once it has failed, as in a memo.
fn crosses(stones: &[u64], key: Key, search: First) -> bool {
    let mut known = HashSet::new();
    let mut waiting = VecDeque::from([(0, 0, false)]);
    while let Some((index, last, has_failed)) = waiting.pop_front() {
        let key = key(index as u64, stones[index], last);
        if index == stones.len() - 1 {
            return true;
        } else if has_failed {
            known.insert(key);
        } else if !known.contains(&key) {
            let landing =
                |jump| Some((stones.binary_search(&(stones[index] + jump)).ok()?, jump, false));
            let next = next_jumps(last).filter_map(landing);
            waiting.push_front((index, last, true));
            match search {
                First::Shortest => next.rev().for_each(|state| waiting.push_front(state)),
                First::Longest => next.for_each(|state| waiting.push_front(state)),
                First::Oldest => waiting.extend(next),
            }
        }
    }
    false
}

/// The searches with this key that get every one of the cases right.
fn survivors(cases: &[&Case], name: &str, key: Key) -> Vec<String> {
    let is_right = |search: &First| {
        cases
            .iter()
            .all(|case| Value::Bool(crosses(case.input.stones(), key, *search)) == case.expected)
    };
    let searches = [First::Shortest, First::Longest, First::Oldest];
    searches.into_iter().filter(is_right).map(|search| format!("{name}, {search:?}")).collect()
}

#[test]
fn the_suite_catches_narrow_types_and_the_usual_multipliers() {
    let suite = CanCross.suite(0);
    // The rivers that were made for this come last.
    let cases = Vec::from_iter(suite.iter().rev());
    let mut missed = Vec::new();
    for m in [10, 16, 31, 32, 64, 100, 128, 256, 1_000, 1_024] {
        missed.extend(survivors(&cases, &format!("i*{m}+k"), &|i, _, k| i * m + k));
        missed.extend(survivors(&cases, &format!("p*{m}+k"), &|_, p, k| p * m + k));
        missed.extend(survivors(&cases, &format!("k*{m}+i"), &|i, _, k| k * m + i));
        missed.extend(survivors(&cases, &format!("k*{m}+p"), &|_, p, k| k * m + p));
    }
    for s in [4, 5, 6, 7, 8, 10] {
        missed.extend(survivors(&cases, &format!("i<<{s}|k"), &|i, _, k| i << s | k));
        missed.extend(survivors(&cases, &format!("p<<{s}|k"), &|_, p, k| p << s | k));
        missed.extend(survivors(&cases, &format!("k<<{s}|i"), &|i, _, k| k << s | i));
        missed.extend(survivors(&cases, &format!("k<<{s}|p"), &|_, p, k| k << s | p));
    }
    for wrap in [32, 64, 128, 256] {
        missed.extend(survivors(&cases, &format!("k%{wrap}"), &|i, _, k| i << 32 | (k % wrap)));
    }
    missed.extend(survivors(&cases, "i as u8", &|i, _, k| (i % 256) << 32 | k));
    missed.extend(survivors(&cases, "p as u16", &|_, p, k| (p % 65_536) << 32 | k));
    assert_eq!(missed, [""; 0]);
    assert_eq!(survivors(&cases[..100], "", &|i, _, k| i * 2_001 + k).len(), 3);
}

#[test]
fn a_files_own_multiplier_gets_rivers_of_its_own() {
    let suite = CanCross.suite(0);
    let mut missed = Vec::new();
    let mut try_key = |m: u64, name: &str, key: Key| {
        let own = CanCross.cases_against(&[m]);
        let cases = Vec::from_iter(own.iter().chain(suite.iter().rev()));
        missed.extend(survivors(&cases, &format!("{name} with {m}"), key));
    };
    for m in [20, 50, 101, 200, 300, 500, 512, 997, 1_001, 1_100] {
        try_key(m, "i*m+k", &|i, _, k| i * m + k);
        try_key(m, "p*m+k", &|_, p, k| p * m + k);
        try_key(m, "k*m+i", &|i, _, k| k * m + i);
    }
    for m in [2_000, 2_001, 10_000, 100_000, 1_000_000] {
        try_key(m, "k*m+p", &|_, p, k| k * m + p);
    }
    try_key(1_500, "k*m+i", &|i, _, k| k * 1_500 + i);
    for s in [11, 12, 16, 20] {
        try_key(1 << s, "k<<s|p", &|_, p, k| k << s | p);
    }
    for s in [12, 16, 20] {
        try_key(1 << s, "p<<s|k in 32 bits", &|_, p, k| (p << s | k) % (1 << 32));
    }
    assert_eq!(missed, [""; 0]);
}
