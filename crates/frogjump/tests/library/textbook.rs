use std::ops::ControlFlow;

use frogjump::jump::textbook::{Event, Method, Outcome, Replay, Solved, Step, Unfinished};
use frogjump::jump::{Family, River};
use proptest::prelude::*;

use crate::oracle::Oracle;
use crate::{rivers, seeded};

fn replayed(
    method: Method,
    river: &River,
    mut check: impl FnMut(&Replay, Step),
) -> (Solved, Replay) {
    let mut replay = Replay::default();
    let solved = method.observe(river, u64::MAX, |step| {
        check(&replay, step);
        replay.apply(step);
        ControlFlow::Continue(())
    });
    (solved.unwrap(), replay)
}

fn assert_true_to_the_oracle(river: &River) {
    let oracle = Oracle::new(river);
    for &method in Method::ALL {
        let (solved, replay) = replayed(method, river, |before, step| {
            let line = method.pseudocode()[usize::from(step.line) - 1];
            let Event::Try(tried) = step.event else { return };
            let is_known =
                |stone, last| before.arrivals.get(&stone).is_some_and(|set| set.contains(&last));
            assert!(is_known(tried.from.stone, tried.from.last));
            assert!(before.stack.last().is_none_or(|top| *top == tried.from));
            let expected = match tried.to().filter(|to| river.stones().contains(to)) {
                None if tried.jump < 1 => (Outcome::NotForward, "jump < 1"),
                None => (Outcome::Water, "no stone"),
                Some(to) if method != Method::Brute && is_known(to, tried.jump as u64) => {
                    (Outcome::Known, "stone+jump")
                }
                Some(_) => (Outcome::Lands, "stone+jump"),
            };
            assert_eq!((tried.outcome, line.contains(expected.1)), (expected.0, true), "{step}");
        });
        oracle.assert_agrees(&solved.crossing);
        for (stone, arrivals) in &replay.arrivals {
            assert!(arrivals.iter().all(|last| oracle.states[stone].contains_key(last)));
        }
        assert_eq!(replay.visits, solved.visits);
        if !method.is_recursive() || !oracle.crossable() {
            assert_eq!(replay.visits - replay.repeats, oracle.state_count());
            assert_eq!(replay.stack, []);
        }
    }
}

#[test]
fn the_worked_example_gives_its_table() {
    let (_, replay) = replayed(Method::Sets, &"0 1 3 5 6 8 12 17".parse().unwrap(), |_, _| {});
    let table = format!("{:?}", replay.arrivals);
    assert_eq!(table, "{0: {0}, 1: {1}, 3: {2}, 5: {2}, 6: {1, 3}, 8: {2, 3}, 12: {4}, 17: {5}}");
}

#[test]
fn steps_are_told_in_each_methods_own_terms() {
    let river = "0 1 2 3 4 8 9".parse().unwrap();
    for (name, sentence) in [
        ("brute", "No jump from (4, 1) gets across, so the call returns false."),
        ("memo", "No jump from (4, 1) gets across; the cache remembers that."),
        ("memo", "From 3, a jump of 1 lands on 4, but (4, 1) is already known to fail."),
        ("sets", "Nothing lands on stone 8, so it is passed over."),
        ("table", "From 2, a jump of 2 lands on 4, so cell (4, 2) becomes true."),
        ("table", "From 3, a jump of 1 lands on 4, and cell (4, 1) is true already."),
    ] {
        let mut story = Vec::new();
        replayed(Method::named(name).unwrap(), &river, |_, step| story.push(step.to_string()));
        assert!(story.iter().any(|told| told == sentence), "{story:#?}");
    }
}

#[test]
fn every_tiny_river() {
    rivers::all_within(11).for_each(|river| assert_true_to_the_oracle(&river));
}

#[test]
fn a_repeat_of_brute_is_a_cache_hit_of_memo() {
    let river = "0 1 2 3 4 8 9 11".parse().unwrap();
    let work = |method| {
        let (_, replay) = replayed(method, &river, |_, _| {});
        (replay.visits, replay.repeats, replay.cache_hits)
    };
    assert_eq!([Method::Brute, Method::Memo].map(work), [(8, 1, 0), (7, 0, 1)]);
}

#[test]
fn memo_and_sets_enter_each_state_of_an_uncrossable_river_once() {
    let river = Family::named("seam").unwrap().river(1_000, 0).unwrap();
    let visits = |method: Method| method.solve(&river, 100_000).unwrap().visits;
    assert_eq!([Method::Memo, Method::Sets].map(visits), [Oracle::new(&river).state_count(); 2]);
}

#[test]
fn the_budget_is_exact_and_an_observer_can_stop_a_run() {
    let river = River::new([0, 1, 3]).unwrap();
    for method in Method::ALL {
        assert_eq!(method.solve(&river, 3).unwrap().visits, 3);
        assert_eq!(method.solve(&river, 2), Err(Unfinished::OverBudget(2)));
        assert_eq!(method.observe(&river, 3, |_| ControlFlow::Break(())), Err(Unfinished::Stopped));
    }
}

#[test]
#[ignore = "slow"]
fn a_million_stones_do_not_overflow_the_stack() {
    let river = Family::named("ramp").unwrap().river(1_000_000, 0).unwrap();
    for method in Method::ALL {
        assert!(method.solve(&river, u64::MAX).unwrap().crossing.is_crossable());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn scattered_rivers(river in rivers::scattered(24)) {
        assert_true_to_the_oracle(&river);
    }
}
