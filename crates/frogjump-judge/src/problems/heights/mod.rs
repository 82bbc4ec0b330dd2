//! The other Frog Jump (AtCoder's Frog 1): Frog Leap's moves, each costing the difference in height.

use frogjump::jump::Dice;
use frogjump_terms::{Takes, Value};

use crate::description::{Description, Proof, model};
use crate::lists::{Drafts, ListProblem, Solved, listed, shapes, signature};
use crate::look_alike::LookAlike;
use crate::{Examples, Facts, Input};

pub(super) static PROBLEM: ListProblem = ListProblem {
    description: Description {
        name: "heights",
        statement: include_str!("statement.txt"),
        adds: "Take the cheaper of the two moves, in place of their sum.",
        signature: signature(
            &["minCost", "min_cost", "frogJump", "frog_jump"],
            &["height"],
            Takes::LengthAndList,
        ),
        has_namesakes: true,
        allowed: "there are 2 to 100,000 heights, each from 1 to 10,000",
        item: "height",
        known_cost: "n steps on n heights",
        proof: Proof::Witness,
        models: &[model!(Table, "table")],
    },
    length: 2..=100_000,
    items: 1..=10_000,
    number: 0..=0,
    allows_repeats: true,
    solve,
    meaning: "the least cost of reaching step i",
    inputs,
    examples: || Examples {
        worked: vec![30, 10, 60, 15, 50, 45, 70, 20],
        repeats: vec![3, 1, 6, 2, 5, 4, 7],
        needs_memo: (0..27).map(|at| at * at % 11 + 1).collect(),
    },
    facts: Facts { bounds: &[100_001], modulus: None, openings: &[] },
    idea: [
        "From which steps can the frog land on the last one? What would you need to know about those?",
        "The least cost of reaching a step is the cheaper of two: by way of the step before it, or by way of the one before that.",
        "Keep a list of the least cost for each step. The first is 0. Fill in the others from left to right.",
    ],
    look_alikes: &[LookAlike {
        habit: "a frog that always takes the cheaper of its next two jumps, and never looks further",
        solutions: &[|input| greedy(input.list(), [1, 2]), |input| greedy(input.list(), [2, 1])],
    }],
};

fn solve(input: &Input) -> Solved {
    let height = input.list();
    let mut cost = vec![0];
    let by_way_of =
        |cost: &[i64], from: usize, to: usize| cost[from] + (height[to] - height[from]).abs();
    let best_before = |cost: &[i64], to: usize| {
        (to.saturating_sub(2)..to).min_by_key(|&from| by_way_of(cost, from, to))
    };
    for to in 1..height.len() {
        cost.extend(best_before(&cost, to).map(|from| by_way_of(&cost, from, to)));
    }
    let mut chosen =
        Vec::from_iter(std::iter::successors(Some(height.len() - 1), |&to| best_before(&cost, to)));
    chosen.reverse();
    Solved {
        answer: cost[height.len() - 1],
        table: cost.into_iter().map(Some).collect(),
        chosen,
        describe: |heights| format!("A cheapest path has the heights {}.", listed(heights, " → ")),
    }
}

/// Of two jumps that cost the same, it takes the one that is first in `jumps`.
fn greedy(height: &[i64], jumps: [usize; 2]) -> Value {
    let (mut at, mut total) = (0, 0);
    let landings = |from: usize| {
        jumps.into_iter().map(move |jump| from + jump).filter(|&to| to < height.len())
    };
    while let Some(to) = landings(at).min_by_key(|&to| height[to].abs_diff(height[at])) {
        (at, total) = (to, total + (height[to] - height[at]).abs());
    }
    Value::Whole(total)
}

fn inputs(dice: &mut Dice) -> Drafts {
    [shapes::every(&[1, 2, 4], 5), shapes::usual(1..=10_000, 100_000, dice)].concat()
}
