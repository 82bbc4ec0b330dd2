//! A diagnosis says what was seen, and tells apart mistakes that look alike.

use std::collections::HashSet;

use frogjump_judge::{CanCross, Diagnosis, Verdict};
use frogjump_terms::Reply;

use crate::closure::{failure, judge, says};

fn diagnosis(answer: impl Fn(&[u64]) -> Reply) -> String {
    match failure(&CanCross, |stones, _| answer(stones)).diagnosis {
        Some(Diagnosis::Cause(text)) => format!("cause: {text}"),
        Some(Diagnosis::Behaviour(text)) => format!("behaviour: {text}"),
        None => String::new(),
    }
}

fn is_accepted(answer: impl Fn(&[u64]) -> Reply) -> bool {
    matches!(judge(&CanCross, |stones, _| answer(stones)), Verdict::Accepted(_))
}

#[track_caller]
fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}

/// A search that begins with a last jump of `start`, and may slow down by `braking`.
fn search(stones: &[u64], start: u64, braking: u64, key: fn(u64, u64) -> (u64, u64)) -> Reply {
    let (mut seen, mut stack) = (HashSet::new(), vec![(0, start)]);
    while let Some((stone, last)) = stack.pop() {
        if stones.last() == Some(&stone) {
            return says(true);
        }
        if stones.binary_search(&stone).is_ok() && seen.insert(key(stone, last)) {
            let jumps = last.saturating_sub(braking).max(1)..=last + 1;
            stack.extend(jumps.map(|jump| (stone + jump, jump)));
        }
    }
    says(false)
}

const PAIR: fn(u64, u64) -> (u64, u64) = |stone, last| (stone, last);
const STONE: fn(u64, u64) -> (u64, u64) = |stone, _| (stone, 0);

#[test]
fn a_wrong_idea_is_named_only_if_all_answers_fit_it() {
    assert!(is_accepted(|stones| search(stones, 0, 1, PAIR)));
    let never_skips = |stones: &[u64]| {
        let gaps = Vec::from_iter(stones.windows(2).map(|pair| pair[1] - pair[0]));
        says(gaps[0] == 1 && gaps.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1))
    };
    assert_has(&diagnosis(never_skips), "never skips");
    assert!(!diagnosis(|stones| search(stones, 1, 1, STONE)).starts_with("cause"));
}

#[test]
fn an_unknown_mistake_gets_no_cause() {
    let on_seven =
        |stones: &[u64]| says(stones.len() != 7 && frogjump::can_cross(stones) == Ok(true));
    assert_eq!(diagnosis(on_seven), "");
}
