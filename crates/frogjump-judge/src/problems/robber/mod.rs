//! House Robber II (LeetCode 213): the best choice of houses in a circle, with no two neighbours.

use frogjump::jump::Dice;
use frogjump_terms::{Takes, Value};

use crate::description::{Description, Proof, model};
use crate::lists::{Drafts, ListProblem, Solved, listed, shapes, signature};
use crate::look_alike::LookAlike;
use crate::{Examples, Facts, Input};

pub(super) static PROBLEM: ListProblem = ListProblem {
    description: Description {
        name: "robber",
        statement: include_str!("statement.txt"),
        adds: "Take an item or skip it, and split a circle into two rows.",
        signature: signature(&["rob", "rob"], &["nums"], Takes::List),
        has_namesakes: true,
        allowed: "there are 1 to 100 numbers, each from 0 to 1,000",
        item: "house",
        known_cost: "n steps on n houses",
        proof: Proof::Witness,
        models: &[model!(Table, "table")],
    },
    length: 1..=100,
    items: 0..=1_000,
    number: 0..=0,
    allows_repeats: true,
    solve,
    meaning: "the most money from the houses 0 to i, without the last house",
    inputs,
    examples: || Examples {
        worked: vec![4, 1, 2, 7, 5, 3, 9, 6],
        repeats: vec![3, 1, 6, 2, 5, 4, 7, 2],
        needs_memo: (0..28).map(|at| at * at % 11 + 1).collect(),
    },
    facts: Facts {
        bounds: &[101],
        modulus: None,
        openings: &["if (length($input) == 1) return $input[0];"],
    },
    idea: [
        "Suppose that the houses stood in a row. If you take from one house, what is the best that you can do with those before it?",
        "In a row, the best up to a house either skips it, or takes it and skips the one before. In a circle, the first or the last house must be skipped.",
        "Solve the row twice: without the last house, and without the first. Return the better result. One house alone is a case of its own.",
    ],
    look_alikes: &[LookAlike {
        habit: "a right solution of House Robber I (LeetCode 198), whose houses stand in a row",
        solutions: &[|input| Value::Whole(best_in_row(input.list())[input.size() - 1])],
    }],
};

/// For each house of a row, the most money from it and those before it.
fn best_in_row(money: &[i64]) -> Vec<i64> {
    let next = |(before, last): &mut (i64, i64), &here: &i64| {
        (*before, *last) = (*last, (*last).max(*before + here));
        Some(*last)
    };
    money.iter().scan((0, 0), next).collect()
}

fn solve(input: &Input) -> Solved {
    let money = input.list();
    let length = (money.len() - 1).max(1);
    let rows =
        [0, money.len() - length].map(|first| (first, best_in_row(&money[first..first + length])));
    let (first, best) = &rows[usize::from(rows[1].1[length - 1] > rows[0].1[length - 1])];
    // Going back, a house is taken if it raises the best, and then its neighbour is passed over.
    let (mut chosen, mut end) = (Vec::new(), length);
    while end > 0 {
        let is_taken = end == 1 || best[end - 1] > best[end - 2];
        chosen.extend(is_taken.then_some(first + end - 1));
        end = end.saturating_sub(1 + usize::from(is_taken));
    }
    chosen.reverse();
    Solved {
        answer: best[length - 1],
        table: rows[0].1.iter().copied().map(Some).collect(),
        chosen,
        describe: |money| format!("A best choice of houses gives {}.", listed(money, " + ")),
    }
}

fn inputs(dice: &mut Dice) -> Drafts {
    let mut inputs = [shapes::every(&[0, 1, 3], 5), shapes::usual(0..=1_000, 100, dice)].concat();
    for length in 2..=40 {
        let mut money = shapes::random(length, 0..=9, dice);
        (money[0], money[length - 1]) = (20, 19 + length as i64 % 3);
        inputs.push(("rich ends", money));
    }
    // A memo that takes 0 for "not known yet" is no help here.
    inputs.push(("no money", vec![0; 100]));
    inputs
}
