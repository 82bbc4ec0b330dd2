//! Best Time to Buy and Sell Stock III (LeetCode 123): the most profit from at most two trades.

use frogjump::jump::Dice;
use frogjump_terms::{Takes, Value};

use crate::description::{Description, Proof, model};
use crate::lists::{Drafts, ListProblem, Solved, shapes, signature};
use crate::look_alike::LookAlike;
use crate::{Examples, Facts, Input};

pub(super) static PROBLEM: ListProblem = ListProblem {
    description: Description {
        name: "stock",
        statement: include_str!("statement.txt"),
        adds: "The state is a phase: which trade you are in, and whether you hold a share.",
        signature: signature(&["maxProfit", "max_profit"], &["prices"], Takes::List),
        has_namesakes: true,
        allowed: "there are 1 to 100,000 prices, each from 0 to 100,000",
        item: "price",
        known_cost: "n steps on n days",
        proof: Proof::Witness,
        models: &[model!(Table, "table")],
    },
    length: 1..=100_000,
    items: 0..=100_000,
    number: 0..=0,
    allows_repeats: true,
    solve,
    meaning: "the most profit from one trade in the days 0 to i",
    inputs,
    examples: || Examples {
        worked: vec![3, 5, 1, 4, 2, 8, 6, 9, 7],
        repeats: vec![3, 1, 6, 2, 5, 4, 7],
        needs_memo: (0..60).map(|at| at * at % 11 + 1).collect(),
    },
    facts: Facts { bounds: &[100_001], modulus: None, openings: &[] },
    idea: [
        "Suppose that one trade were allowed. What must you remember of the earlier days, to know the best sale today?",
        "Two trades do not overlap, so some day lies between them. The best is one trade up to that day, and one from that day on.",
        "Keep a list of the best single trade up to each day. Then go back from the last day, and add the best trade that starts there.",
    ],
    look_alikes: &[
        LookAlike {
            habit: "a right solution of Stock I (LeetCode 121), which allows one trade",
            solutions: &[|input| {
                Value::Whole(best_trades(input.list().iter().copied())[input.size() - 1].0)
            }],
        },
        LookAlike {
            habit: "a right solution of Stock II (LeetCode 122), which allows any number of trades",
            solutions: &[|input| {
                Value::Whole(input.list().windows(2).map(|days| (days[1] - days[0]).max(0)).sum())
            }],
        },
        LookAlike {
            habit: "a right solution of Stock with Cooldown (LeetCode 309), which rests a day after each sale",
            solutions: &[with_cooldown],
        },
    ],
};

/// For each day, the best single trade up to it: the profit, and the days of buying and selling.
fn best_trades(prices: impl Iterator<Item = i64>) -> Vec<(i64, [usize; 2])> {
    let (mut cheapest, mut best) = ((i64::MAX, 0), (0, [0, 0]));
    let next = |(day, price): (usize, i64)| {
        cheapest = cheapest.min((price, day));
        if price - cheapest.0 > best.0 {
            best = (price - cheapest.0, [cheapest.1, day]);
        }
        best
    };
    prices.enumerate().map(next).collect()
}

fn solve(input: &Input) -> Solved {
    let (prices, last) = (input.list(), input.size() - 1);
    let early = best_trades(prices.iter().copied());
    // Seen from the last day, with each price negated, a trade is again a rise.
    let late = best_trades(prices.iter().rev().map(|price| -price));
    let split = (0..=last).max_by_key(|&day| early[day].0 + late[last - day].0).unwrap_or(last);
    let ((first, days), (second, [sold, bought])) = (early[split], late[last - split]);
    let trades = [(first, days), (second, [last - bought, last - sold])];
    Solved {
        answer: first + second,
        table: early.iter().map(|&(profit, _)| Some(profit)).collect(),
        chosen: trades
            .into_iter()
            .filter(|&(profit, _)| profit > 0)
            .flat_map(|(_, days)| days)
            .collect(),
        describe: |prices| match prices {
            [a, b, c, d] => format!("Buy at {a} and sell at {b}. Then buy at {c} and sell at {d}."),
            [a, b] => format!("Buy at {a} and sell at {b}."),
            _ => "No trade makes a profit.".into(),
        },
    }
}

fn with_cooldown(input: &Input) -> Value {
    let (mut holding, mut just_sold, mut free) = (i64::MIN / 2, 0, 0);
    for &price in input.list() {
        (holding, just_sold, free) =
            (holding.max(free - price), holding + price, free.max(just_sold));
    }
    Value::Whole(free.max(just_sold))
}

fn inputs(dice: &mut Dice) -> Drafts {
    [shapes::every(&[0, 1, 3], 6), shapes::usual(0..=100_000, 100_000, dice)].concat()
}
