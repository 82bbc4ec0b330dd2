//! Only the whole suite accepts a solution, and its growth is told only where it is clear.

use std::time::Duration;

use frogjump_judge::{Accepted, CanCross, Options, Problem, Verdict};
use frogjump_terms::{Fault, Reply, Value};

use crate::closure::{failure, judge_with};

fn after(seconds: f64, answer: bool) -> Reply {
    Reply::Answer(Value::Bool(answer), Duration::from_secs_f64(seconds))
}

fn accept(options: Options, seconds: impl Fn(&[u64]) -> f64) -> Accepted {
    let outcome = judge_with(&CanCross, options, |stones, _| {
        after(seconds(stones), frogjump::can_cross(stones).unwrap())
    });
    let Verdict::Accepted(accepted) = outcome else { panic!("{outcome:?}") };
    accepted
}

#[test]
fn costly_calls_get_the_whole_suite_and_thorough_adds_seeds() {
    let suite = CanCross.suite(0).len();
    assert_eq!(accept(Options::default(), |_| 0.2).cases, suite);
    let thorough = Options { is_thorough: true, ..Options::default() };
    assert!(accept(thorough, |_| 0.2).cases > 3 * suite);
}

#[test]
fn a_suite_that_would_take_over_ten_minutes_is_a_time_limit() {
    let cases_run = |seconds: fn(&[u64]) -> f64| {
        let failure = failure(&CanCross, |stones, _| {
            after(seconds(stones), frogjump::can_cross(stones).unwrap())
        });
        assert!(matches!(failure.fault, Fault::TooCostly { .. }));
        failure.cases
    };
    // If even the quickest call is too slow, that is clear right after the sample.
    assert_eq!(cases_run(|_| 0.3), 100);
    assert!(cases_run(|stones| if stones.len() > 16 { 1.0 } else { 0.0 }) > 500);
}

#[test]
fn code_that_is_slow_and_wrong_is_told_that_it_is_wrong() {
    let failure = failure(&CanCross, |stones, _| match stones {
        [0, 1, 2, 4, 7, 8] => after(0.0, true),
        _ if stones.len() > 50 => Reply::Fault(Fault::TimeLimit(Duration::from_secs(4))),
        _ => after(0.0, frogjump::can_cross(stones).unwrap()),
    });
    assert_eq!(failure.fault.verdict(), "wrong-answer");
}

#[test]
fn growth_is_a_power_only_if_the_times_follow_one() {
    let growth = |seconds: fn(f64) -> f64| {
        accept(Options::default(), |stones| seconds(stones.len() as f64)).growth
    };
    assert!((growth(|n| n * n * 1e-8).unwrap() - 2.0).abs() < 0.01);
    assert_eq!(growth(|n| 0.01 + n * 1e-9), None);
    assert_eq!(growth(|n| n * 1e-8), None);
}
