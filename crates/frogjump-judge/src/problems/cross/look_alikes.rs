//! Frogs that misunderstand the puzzle in a way that no small fix removes. A solution that gives
//! all the same answers as one of them is told so.

use std::collections::BTreeSet;

use frogjump_terms::Value;

use crate::look_alike::LookAlike;

pub(super) const LOOK_ALIKES: &[LookAlike] = &[
    LookAlike {
        habit: "a frog that follows one jump from each stone, and never comes back to try another",
        solutions: &[
            |input| walk(input.stones(), Order::ShortestFirst),
            |input| walk(input.stones(), Order::LongestFirst),
        ],
    },
    LookAlike {
        habit: "a frog that never skips a stone",
        solutions: &[|input| {
            let gaps = Vec::from_iter(input.stones().windows(2).map(|pair| pair[1] - pair[0]));
            Value::Bool(gaps[0] == 1 && gaps.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1))
        }],
    },
    LookAlike {
        habit: "a frog that keeps only the longest arrival at each stone",
        solutions: &[|input| {
            sweep(input.stones(), |arrivals| Vec::from_iter(arrivals.last().copied()))
        }],
    },
    LookAlike {
        habit: "a frog that keeps only the shortest arrival at each stone",
        solutions: &[|input| {
            sweep(input.stones(), |arrivals| Vec::from_iter(arrivals.first().copied()))
        }],
    },
    LookAlike {
        habit: "a frog that takes the arrivals at a stone to be a whole range, from the shortest to the longest",
        solutions: &[|input| {
            sweep(input.stones(), |arrivals| match (arrivals.first(), arrivals.last()) {
                (Some(&shortest), Some(&longest)) => Vec::from_iter(shortest..=longest),
                _ => Vec::new(),
            })
        }],
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Order {
    ShortestFirst,
    LongestFirst,
}

/// The index of each stone that a state can jump to, with the jump, in the order of trying.
fn landings(stones: &[u64], index: usize, last: u64, order: Order) -> Vec<(usize, u64)> {
    let landing = |jump| Some((stones.binary_search(&(stones[index] + jump)).ok()?, jump));
    let mut landings = Vec::from_iter(frogjump::jump::next_jumps(last).filter_map(landing));
    if order == Order::LongestFirst {
        landings.reverse();
    }
    landings
}

/// Takes the first jump that lands, until none does.
fn walk(stones: &[u64], order: Order) -> Value {
    let next =
        |&(index, last): &(usize, u64)| landings(stones, index, last, order).first().copied();
    Value::Bool(
        std::iter::successors(Some((0, 0)), next).any(|(index, _)| index == stones.len() - 1),
    )
}

/// Goes from stone to stone, and jumps on from the arrivals that `used` makes of the true ones.
fn sweep(stones: &[u64], used: fn(&BTreeSet<u64>) -> Vec<u64>) -> Value {
    let mut arrivals = vec![BTreeSet::new(); stones.len()];
    arrivals[0].insert(0);
    for index in 0..stones.len() {
        for last in used(&arrivals[index]) {
            for (to, jump) in landings(stones, index, last, Order::ShortestFirst) {
                arrivals[to].insert(jump);
            }
        }
    }
    Value::Bool(!arrivals[stones.len() - 1].is_empty())
}
