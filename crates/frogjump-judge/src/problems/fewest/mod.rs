//! Cross in the fewest jumps.

use std::collections::{HashMap, HashSet};
use std::iter::repeat_with;

use frogjump::jump::{Dice, River, Solver, next_jumps};
use frogjump_terms::{Shape, Value};

use super::on_rivers::{self, RiverProblem};
use crate::description::{Description, Proof, model};
use crate::look_alike::LookAlike;
use crate::rivers::{forks, from_gaps};

/// The problem of `minJumps`.
pub struct MinJumps;

const NO_ROUTE: i64 = -1;

impl RiverProblem for MinJumps {
    const DESCRIPTION: Description = Description {
        name: "fewest",
        statement: include_str!("statement.txt"),
        adds: "Keep the best count for each state.",
        signature: on_rivers::signature(&["minJumps", "min_jumps"], Shape::Number),
        proof: Proof::ShortestRoute,
        models: &[model!(Sets, "sets")],
        ..on_rivers::SHARED
    };
    const OPENINGS: &[&str] = &["if ($input[1] != 1) return -1;"];
    const LOOK_ALIKES: &[LookAlike] = &[
        LookAlike {
            habit: "a frog that stops at the first route it finds, which need not have the fewest jumps",
            solutions: &[
                |input| first_found(input.stones(), Order::LongestFirst),
                |input| first_found(input.stones(), Order::ShortestFirst),
            ],
        },
        LookAlike {
            habit: "a table that keeps one count for each stone, where each last jump needs its own",
            solutions: &[|input| one_count_for_each_stone(input.stones())],
        },
    ];

    fn answer(river: &River) -> Value {
        let crossing = Solver::new(river).fewest();
        Value::Whole(crossing.route().map_or(NO_ROUTE, |route| route.jumps().len() as i64))
    }

    /// Forks, and rivers on which even a frog that always tries its longest jump first takes too many.
    fn own_rivers(dice: &mut Dice) -> Vec<(&'static str, Vec<u64>)> {
        let is_detour = |stones: &Vec<u64>| {
            let river = River::new(stones.clone()).expect("gaps are positive");
            first_found(stones, Order::LongestFirst) != Self::answer(&river)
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
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    ShortestFirst,
    LongestFirst,
}

/// The jumps in the first route that a depth-first search finds.
fn first_found(stones: &[u64], order: Order) -> Value {
    let river = River::new(stones).expect("it is a river");
    let (mut seen, mut stack) = (HashSet::new(), vec![(river.first(), 0, 0)]);
    while let Some((stone, last, jumps)) = stack.pop() {
        if stone == river.last() {
            return Value::Whole(jumps);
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
    Value::Whole(NO_ROUTE)
}

fn one_count_for_each_stone(stones: &[u64]) -> Value {
    let mut fewest = HashMap::from([(0, 0)]);
    for (stone, jumps) in River::new(stones).expect("it is a river").arrivals().into_iter().skip(1)
    {
        let least = jumps.iter().map(|jump| fewest[&(stone - jump)] + 1).min();
        fewest.extend(least.map(|least| (stone, least)));
    }
    Value::Whole(fewest.get(&stones[stones.len() - 1]).copied().unwrap_or(NO_ROUTE))
}
