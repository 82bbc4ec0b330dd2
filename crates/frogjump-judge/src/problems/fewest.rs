//! Cross in the fewest jumps.

use std::collections::HashSet;
use std::iter::repeat_with;

use frogjump::jump::{Dice, River, Solver, next_jumps};
use frogjump_terms::{Error, Fault, Shape, Solution, Value};

use super::on_rivers::{RiverProblem, sample};
use crate::rivers::{forks, from_gaps};
use crate::{Case, Diagnosis, Failure};

/// The problem of `minJumps`.
pub struct MinJumps;

const NO_ROUTE: i64 = -1;

impl RiverProblem for MinJumps {
    const NAME: &str = "fewest";
    const FUNCTION: &[&str] = &["minJumps", "min_jumps"];
    const RETURNS: Shape = Shape::Number;

    fn answer(river: &River) -> Value {
        let crossing = Solver::new(river).fewest();
        Value::Whole(crossing.route().map_or(NO_ROUTE, |route| route.jumps().len() as i64))
    }

    /// Forks, and rivers on which even a frog that always tries its longest jump first takes too many.
    fn own_rivers(dice: &mut Dice) -> Vec<(&'static str, Vec<u64>)> {
        let is_detour = |stones: &Vec<u64>| {
            let river = River::new(stones.clone()).expect("gaps are positive");
            Value::Whole(first_found(&river, Order::LongestFirst)) != Self::answer(&river)
        };
        let mut rivers = Vec::new();
        for sizes in [11..=15, 17..=40, 41..=90] {
            let patchy = || {
                let gaps = (1..dice.roll(sizes.clone())).map(|place| dice.roll(1..=place.min(3)));
                from_gaps(Vec::from_iter(gaps))
            };
            rivers.extend(
                repeat_with(patchy).take(4_000).filter(is_detour).take(30).map(|it| ("detour", it)),
            );
        }
        rivers.extend(forks::rivers().map(|stones| ("fork", stones)));
        rivers
    }

    fn explain(
        solution: &dyn Solution,
        suite: &[Case],
        failure: &Failure,
    ) -> Result<Option<Diagnosis>, Error> {
        if !matches!(failure.fault, Fault::WrongAnswer(_)) {
            return Ok(None);
        }
        let sample = sample(&Self, solution, suite, failure)?;
        let always = |fits: &dyn Fn(&Case, i64, &Value) -> bool| {
            let fits = |(case, got): &(&Case, Value)| match case.expected {
                Value::Whole(right) => fits(case, right, got),
                _ => false,
            };
            sample.len() > 100 && sample.iter().all(fits)
        };
        let takes_first = |order| {
            always(&|case, _, got| {
                case.input
                    .river()
                    .is_some_and(|river| *got == Value::Whole(first_found(river, order)))
            })
        };
        let cause = if always(&|_, right, got| right == NO_ROUTE || *got == Value::Whole(right)) {
            "Its wrong answers are all where there is no route. The answer there must be −1."
        } else if always(&|_, right, got| {
            *got == Value::Whole(if right == NO_ROUTE { right } else { right + 1 })
        }) {
            "Every count is 1 too high. A route has one jump fewer than it has stones."
        } else if takes_first(Order::LongestFirst) || takes_first(Order::ShortestFirst) {
            "Each answer is the length of the first route that a depth-first search finds, which \
             need not have the fewest jumps."
        } else {
            return Ok(None);
        };
        Ok(Some(Diagnosis::Cause(cause.into())))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    ShortestFirst,
    LongestFirst,
}

/// The jumps in the first route that a depth-first search finds.
fn first_found(river: &River, order: Order) -> i64 {
    let (mut seen, mut stack) = (HashSet::new(), vec![(river.first(), 0, 0)]);
    while let Some((stone, last, jumps)) = stack.pop() {
        if stone == river.last() {
            return jumps;
        }
        if river.has_stone(stone) && seen.insert((stone, last)) {
            let next = next_jumps(last).map(|jump| (stone + jump, jump, jumps + 1));
            // The stack gives back first what it was given last.
            match order {
                Order::LongestFirst => stack.extend(next),
                Order::ShortestFirst => stack.extend(next.rev()),
            }
        }
    }
    NO_ROUTE
}
