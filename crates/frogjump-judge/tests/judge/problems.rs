//! Each follow-up problem's suite catches that problem's own mistakes.

use std::collections::HashSet;
use std::time::Duration;

use frogjump::jump::{River, Solver, next_jumps};
use frogjump_judge::{
    CanCross, ClimbStairs, CountRoutes, Diagnosis, Failure, FindRoute, MinJumps, Problem, Verdict,
};
use frogjump_terms::{Fault, Reply, Value};

use crate::closure::{failure, judge};

fn gives(value: Value) -> Reply {
    Reply::Answer(value, Duration::from_micros(10))
}

#[track_caller]
fn assert_cause(failure: &Failure, words: &str) {
    assert!(
        matches!(&failure.diagnosis, Some(Diagnosis::Cause(cause)) if cause.contains(words)),
        "{failure:?}"
    );
}

/// The first route of a search that tries the longest jump first.
fn greedy_route(stones: &[u64]) -> Vec<i64> {
    fn go(river: &River, path: &mut Vec<i64>, last: u64, failed: &mut HashSet<(u64, u64)>) -> bool {
        let at = path[path.len() - 1] as u64;
        if at == river.last() {
            return true;
        }
        for jump in next_jumps(last).rev().filter(|jump| river.has_stone(at + jump)) {
            path.push((at + jump) as i64);
            if failed.insert((at + jump, jump)) && go(river, path, jump, failed) {
                return true;
            }
            path.pop();
        }
        false
    }
    let mut path = vec![0];
    if go(&River::new(stones).unwrap(), &mut path, 0, &mut HashSet::new()) {
        path
    } else {
        Vec::new()
    }
}

#[test]
fn any_legal_route_is_right_and_no_other() {
    let slowest = |stones: &[u64]| {
        let river = River::new(stones).unwrap();
        let first = Solver::new(&river).routes().unwrap().next();
        first.map_or(Vec::new(), |route| route.stones().iter().map(|&stone| stone as i64).collect())
    };
    assert!(matches!(
        judge(&FindRoute, |stones, _| gives(Value::List(slowest(stones)))),
        Verdict::Accepted(_)
    ));

    let case = FindRoute.case("", vec![0, 1, 2, 4]).unwrap();
    for wrong in [&[][..], &[0, 1, 4], &[0, 1, 3, 4], &[0, 1, 2], &[-1, 1, 2, 4], &[0, -1, 1, 2, 4]]
    {
        assert!(!FindRoute.accepts(&case, &Value::List(wrong.to_vec())), "{wrong:?}");
    }
}

#[test]
fn the_first_route_found_is_not_taken_for_the_fewest() {
    let found =
        failure(&MinJumps, |stones, _| gives(Value::Whole(greedy_route(stones).len() as i64 - 1)));
    assert_cause(&found, "stops at the first route it finds");
}

#[test]
fn a_forgotten_modulus_is_caught_just_past_it() {
    let found = failure(&CountRoutes, |stones, _| {
        let count = Solver::new(&River::new(stones).unwrap()).count_routes().unwrap().to_string();
        gives(Value::parse(&count, frogjump_terms::Shape::Number).unwrap())
    });
    assert!(
        matches!(found.fault, Fault::WrongAnswer(Value::Whole(1_000_000_007..2_000_000_000))),
        "{found:?}"
    );
}

#[test]
fn leap_catches_a_shift_and_plain_recursion() {
    let fibonacci = |n: u64| (0..n).fold((0, 1), |(a, b), _| (b, a + b)).0;
    let shifted = failure(&ClimbStairs, |input, _| gives(Value::Whole(fibonacci(input[0]))));
    assert_eq!(shifted.case.input.numbers(), [2]);

    let slow = failure(&ClimbStairs, |input, _| {
        match Duration::from_nanos(fibonacci(input[0] + 1) as u64) {
            took if took.as_millis() > 400 => Reply::Fault(Fault::TimeLimit(took)),
            took => Reply::Answer(Value::Whole(fibonacci(input[0] + 1)), took),
        }
    });
    assert!(matches!(slow.fault, Fault::TimeLimit(_)), "{slow:?}");
}

/// The states that a depth-first search visits before it finds a route.
fn states_searched(stones: &[u64], order: [u64; 3]) -> usize {
    let (mut seen, mut stack) = (std::collections::HashSet::new(), vec![(0, 0)]);
    while let Some((stone, last)) = stack.pop().filter(|&(stone, _)| Some(&stone) != stones.last())
    {
        let next =
            order.into_iter().filter(|change| last + change > 1).map(|change| last + change - 1);
        let landings = next.map(|jump| (stone + jump, jump));
        stack.extend(landings.filter(|it| stones.binary_search(&it.0).is_ok() && seen.insert(*it)));
    }
    seen.len()
}

#[test]
fn every_order_of_search_has_a_crossable_river_on_which_it_is_long() {
    let mut rivers = CanCross.suite(0);
    rivers.retain(|case| case.kind == "long search" && case.expected == Value::Bool(true));
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        assert!(rivers.iter().any(|case| states_searched(case.input.stones(), order) > 100_000));
    }
}

#[test]
fn each_jump_is_the_only_best_one_at_a_fork_of_each_speed() {
    assert_eq!(MinJumps.suite(0).iter().filter(|case| case.kind == "fork").count(), 9);
}
