//! Failures are confirmed, made small, and explained only as far as was shown.

use std::cell::Cell;

use frogjump::jump::River;
use frogjump_judge::{CanCross, Repeats, Smallness, Verdict};
use frogjump_terms::{Crash, Fault, Reply};

use crate::closure::{failure, judge, says};

fn crosses(stones: &[u64]) -> bool {
    frogjump::can_cross(stones).unwrap()
}

#[test]
fn a_cap_on_the_jump_is_shrunk_to_the_ramp_that_passes_it() {
    let capped = |stones: &[u64]| {
        let crossing = River::new(stones).unwrap().cross();
        crossing.route().is_some_and(|route| route.jumps().all(|jump| jump <= 25))
    };
    let found = failure(&CanCross, |stones, _| says(capped(stones)));
    assert_eq!(found.case.input.numbers(), Vec::from_iter((0..=26).map(|k| k * (k + 1) / 2)));
    assert!(matches!(found.repeats, Repeats::Alone(Smallness::EveryItemNeeded)));
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let found = failure(&CanCross, |stones, _| match stones.len() {
        30.. => Reply::Fault(Fault::Crash(Crash::saying("too long"))),
        _ => says(crosses(stones)),
    });
    assert_eq!(found.case.input.numbers(), Vec::from_iter(0..30));
    assert_eq!(found.fault.verdict(), "crash");
}

#[test]
fn a_leak_between_calls_names_the_river_that_must_come_first() {
    let found = failure(&CanCross, |stones, earlier| {
        let is_spoiled = stones.len() == 5 && earlier.iter().any(|river| river.len() == 3);
        says(crosses(stones) && !is_spoiled)
    });
    let Repeats::After(earlier) = found.repeats else { panic!("{:?}", found.repeats) };
    assert_eq!(Vec::from_iter(earlier.iter().map(|case| case.input.size())), [3]);
}

#[test]
fn a_leak_does_not_lead_the_shrinking_to_a_river_that_passes_alone() {
    let found = failure(&CanCross, |stones, earlier| {
        let has_leaked = earlier.first().is_some_and(|first| first.len() > 2) && stones.len() < 12;
        says(crosses(stones) && stones.len() < 20 && !has_leaked)
    });
    assert_eq!(found.case.input.size(), 20);
}

#[test]
fn a_wrong_answer_that_never_repeats_is_put_down_to_chance() {
    let calls = Cell::new(0);
    let found = failure(&CanCross, |stones, _| {
        calls.update(|calls| calls + 1);
        says(crosses(stones) != (calls.get() == 50))
    });
    assert!(matches!(found.repeats, Repeats::Sometimes));
}

#[test]
fn a_limit_that_only_many_cases_together_pass_is_no_failure() {
    let outcome = judge(&CanCross, |stones, earlier| match earlier.len() {
        300.. => Reply::Fault(Fault::MemoryLimit(frogjump_terms::Shortage::Held(1))),
        _ => says(crosses(stones)),
    });
    assert!(matches!(outcome, Verdict::Accepted(_)));
}

#[test]
fn a_crash_that_never_repeats_is_no_pass() {
    let calls = Cell::new(0);
    let found = failure(&CanCross, |stones, _| {
        calls.update(|calls| calls + 1);
        if calls.get() == 50 {
            Reply::Fault(Fault::Crash(Crash::saying("once")))
        } else {
            says(crosses(stones))
        }
    });
    assert!(matches!((found.fault, found.repeats), (Fault::Crash(_), Repeats::Sometimes)));
}
