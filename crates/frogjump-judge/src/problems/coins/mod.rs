//! Coin Change (LeetCode 322): make an amount from the fewest coins.

use frogjump::jump::Dice;
use frogjump_terms::{Takes, Value};

use crate::description::{Description, Proof, model};
use crate::lists::{Drafts, ListProblem, Solved, listed, shapes, signature};
use crate::look_alike::LookAlike;
use crate::{Examples, Facts, Input};

pub(super) static PROBLEM: ListProblem = ListProblem {
    description: Description {
        name: "coins",
        statement: include_str!("statement.txt"),
        adds: "There are many moves, and some states have no answer.",
        signature: signature(
            &["coinChange", "coin_change"],
            &["coins", "amount"],
            Takes::ListAndNumber,
        ),
        has_namesakes: false,
        allowed: "there are 1 to 12 different coins from 1 to 2,147,483,647, and then an amount from 0 to 10,000",
        item: "coin",
        known_cost: "one step for each coin and each amount",
        proof: Proof::Witness,
        models: &[model!(Table, "table")],
    },
    length: 1..=12,
    items: 1..=LARGEST,
    number: 0..=10_000,
    allows_repeats: false,
    solve,
    meaning: "the fewest coins that make the amount i",
    inputs,
    examples: || Examples {
        worked: vec![1, 3, 4, 10],
        repeats: vec![2, 4, 6, 11],
        needs_memo: vec![2, 4, 6, 8, 10, 12, 41],
    },
    facts: Facts { bounds: &[10_001, 10_002], modulus: None, openings: &[] },
    idea: [
        "With the coins 1, 3 and 4, make 6. Is the largest coin always a good start?",
        "Any coin may be the last one. So the fewest coins for an amount is 1 more than the fewest for that amount less some coin.",
        "Keep a list of the fewest coins for each amount from 0 up. Mark an amount that cannot be made with a number that is larger than any answer.",
    ],
    look_alikes: &[LookAlike {
        habit: "a cashier who always takes the largest coin that fits, and never puts one back",
        solutions: &[greedy],
    }],
};

const LARGEST: i64 = i32::MAX as i64;

fn solve(input: &Input) -> Solved {
    let (coins, amount) = (input.list(), input.number().unwrap_or(0) as usize);
    let mut fewest = vec![Some(0)];
    // The count for an amount, and the index of the last coin.
    let best = |fewest: &[Option<i64>], amount: usize| {
        let with = |(index, &coin): (usize, &i64)| {
            Some((fewest[amount.checked_sub(coin as usize)?]? + 1, index))
        };
        coins.iter().enumerate().filter_map(with).min()
    };
    for smaller in 1..=amount {
        fewest.push(best(&fewest, smaller).map(|(count, _)| count));
    }
    let (mut chosen, mut left) = (Vec::new(), amount);
    while let Some((_, index)) = best(&fewest, left) {
        chosen.push(index);
        left -= coins[index] as usize;
    }
    let describe: fn(&[i64]) -> String = match fewest[amount] {
        None => |_| "No coins add up to exactly that amount.".into(),
        Some(0) => |_| "The amount 0 needs no coin.".into(),
        Some(_) => |coins| format!("A best choice takes these coins: {}.", listed(coins, " + ")),
    };
    Solved { answer: fewest[amount].unwrap_or(-1), table: fewest, chosen, describe }
}

fn greedy(input: &Input) -> Value {
    let (mut left, mut count) = (input.number().unwrap_or(0), 0);
    while let Some(coin) = input.list().iter().filter(|&&coin| coin <= left).max() {
        (left, count) = (left % coin, count + left / coin);
    }
    Value::Whole(if left == 0 { count } else { -1 })
}

fn inputs(dice: &mut Dice) -> Drafts {
    let mut inputs = Drafts::new();
    for (kind, coins) in shapes::every(&[1, 2, 3, 4, 5], 3) {
        inputs.extend((0..=8).map(|amount| (kind, [&coins[..], &[amount]].concat())));
    }
    for (largest, amounts, count) in
        [(9, 5..=16, 200), (30, 17..=100, 120), (500, 2_000..=10_000, 16)]
    {
        for _ in 0..count {
            let mut numbers =
                shapes::random(dice.roll(1..=12) as usize, largest / 9..=largest, dice);
            let mut seen = std::collections::HashSet::new();
            numbers.retain(|&coin| seen.insert(coin));
            numbers.extend(shapes::random(1, amounts.clone(), dice));
            inputs.push(("random", numbers));
        }
    }
    let even = Vec::from_iter((1..=12).map(|half| 2 * half));
    inputs.extend([99, 9_999].map(|amount| ("no way", [&even[..], &[amount]].concat())));
    inputs.extend([0, 2].map(|amount| ("huge coin", vec![LARGEST, amount])));
    inputs.extend([
        ("huge coin", vec![1, LARGEST, 2]),
        ("huge coin", vec![LARGEST, 2, 10_001, 7, 11]),
    ]);
    inputs.extend([1, 2, 3, 10_000].map(|coin| ("largest amount", vec![coin, 10_000])));
    inputs.push(("largest amount", (1..=12).chain([10_000]).collect()));
    inputs
}
