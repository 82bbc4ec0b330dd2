//! Longest Increasing Subsequence (LeetCode 300).

use frogjump::jump::Dice;
use frogjump_terms::{Takes, Value};

use crate::description::{Description, Proof, model};
use crate::lists::{Drafts, ListProblem, Solved, listed, shapes, signature};
use crate::look_alike::LookAlike;
use crate::{Examples, Facts, Input};

pub(super) static PROBLEM: ListProblem = ListProblem {
    description: Description {
        name: "lis",
        statement: include_str!("statement.txt"),
        adds: "Any earlier item may come before, and the answer may end anywhere.",
        signature: signature(
            &["lengthOfLIS", "length_of_lis", "lengthOfLis"],
            &["nums"],
            Takes::List,
        ),
        has_namesakes: false,
        allowed: "there are 1 to 2,500 numbers, each from -10,000 to 10,000",
        item: "number",
        known_cost: "n² steps on n numbers, or n log n with a binary search",
        proof: Proof::Witness,
        models: &[model!(Table, "table")],
    },
    length: 1..=2_500,
    items: -10_000..=10_000,
    number: 0..=0,
    allows_repeats: true,
    solve,
    meaning: "the length of the longest subsequence that ends at index i",
    inputs,
    examples: || Examples {
        worked: vec![5, 1, 6, 2, 8, 3, 4, 9, 7],
        repeats: (1..=6).collect(),
        needs_memo: (1..=20).collect(),
    },
    facts: Facts { bounds: &[2_501], modulus: None, openings: &[] },
    idea: [
        "Take any number of the list. If a subsequence must end there, what can come just before it?",
        "The longest subsequence that ends at a number is 1 longer than the best that ends at a smaller number before it.",
        "Keep a list with that length for each index. Fill it from left to right, and return its largest value.",
    ],
    look_alikes: &[LookAlike {
        habit: "a search for the longest rising run of neighbours, which skips no number",
        solutions: &[|input| {
            let runs = input.list().chunk_by(|a, b| a < b);
            Value::Whole(runs.map(|run| run.len() as i64).max().unwrap_or(0))
        }],
    }],
};

/// Patience sorting: `ends[k]` is the least number on which a subsequence of length k + 1 ends.
fn solve(input: &Input) -> Solved {
    let (mut ends, mut lengths) = (Vec::new(), Vec::new());
    for &number in input.list() {
        let shorter = ends.partition_point(|&end| end < number);
        ends.splice(shorter..ends.len().min(shorter + 1), [number]);
        lengths.push(shorter + 1);
    }
    // Going back, the nearest number of each length is smaller than the one that was chosen last.
    let mut chosen = Vec::new();
    for (index, &length) in lengths.iter().enumerate().rev() {
        if length + chosen.len() == ends.len() {
            chosen.push(index);
        }
    }
    chosen.reverse();
    Solved {
        answer: ends.len() as i64,
        table: lengths.into_iter().map(|length| Some(length as i64)).collect(),
        chosen,
        describe: |numbers| {
            format!("A longest increasing subsequence is {}.", listed(numbers, ", "))
        },
    }
}

fn inputs(dice: &mut Dice) -> Drafts {
    let tiny = [shapes::every(&[1, 2, 3, 4], 4), shapes::every(&[-1, 0, 1], 4)];
    [tiny.concat(), shapes::usual(-10_000..=10_000, 2_500, dice)].concat()
}
