//! The problems about a list: each oracle against brute force, and each suite against wrong ideas.

use std::time::Duration;

use frogjump_judge::{Diagnosis, Failure, Input, OwnCases, PROBLEMS, Problem};
use frogjump_terms::{Reply, Value};

use crate::closure::failure;

fn named(name: &str) -> &'static dyn Problem {
    *PROBLEMS.iter().find(|it| it.name() == name).unwrap()
}

/// The worth of choosing these indexes, if the problem allows that choice.
fn worth(name: &str, input: &Input, chosen: &[usize]) -> Option<i64> {
    let (list, last) = (input.list(), input.list().len() - 1);
    let values = Vec::from_iter(chosen.iter().map(|&at| list[at]));
    let all = |holds: fn(usize, usize) -> bool| chosen.windows(2).all(|it| holds(it[0], it[1]));
    match name {
        "heights" => {
            (chosen.first() == Some(&0) && chosen.ends_with(&[last]) && all(|a, b| b - a <= 2))
                .then(|| values.windows(2).map(|it| (it[0] - it[1]).abs()).sum())
        }
        "robber" => (all(|a, b| b > a + 1)
            && !(chosen.len() > 1 && chosen[0] == 0 && chosen.ends_with(&[last])))
        .then(|| values.iter().sum()),
        "lis" => {
            (chosen.is_sorted() && values.is_sorted_by(|a, b| a < b)).then_some(values.len() as i64)
        }
        "stock" => (chosen.is_sorted() && [0, 2, 4].contains(&values.len()))
            .then(|| values.chunks(2).map(|trade| trade[1] - trade[0]).sum()),
        _ => {
            Some(if Some(values.iter().sum()) == input.number() { values.len() as i64 } else { -1 })
        }
    }
}

fn fewest_coins(coins: &[i64], amount: i64) -> Option<i64> {
    let with = |coin: &i64| Some(fewest_coins(coins, amount - coin)? + 1);
    (amount == 0)
        .then_some(0)
        .or_else(|| coins.iter().filter(|&&it| it <= amount).filter_map(with).min())
}

fn brute_force(name: &str, input: &Input) -> Option<i64> {
    let indexes = 0..input.list().len();
    let subsets = (0..1 << indexes.end)
        .map(|bits| Vec::from_iter(indexes.clone().filter(|at| bits >> at & 1 == 1)));
    let worths = subsets.filter_map(|chosen| worth(name, input, &chosen));
    match name {
        "coins" => fewest_coins(input.list(), input.number()?).or(Some(-1)),
        "heights" => worths.min(),
        _ => worths.max(),
    }
}

#[test]
fn each_oracle_agrees_with_brute_force_and_with_its_witness() {
    for name in ["heights", "robber", "coins", "lis", "stock"] {
        let suite = named(name).suite(0);
        assert!(suite.len() > 500, "{name}");
        for case in suite {
            let witness = named(name).witness(&case.input).unwrap();
            let expected = Some(case.expected);
            assert_eq!(
                worth(name, &case.input, &witness.chosen).map(Value::Whole),
                expected,
                "{name}"
            );
            if case.input.weight() <= 9 {
                assert_eq!(
                    brute_force(name, &case.input).map(Value::Whole),
                    expected,
                    "{}",
                    case.input
                );
            }
        }
    }
}

fn fails(name: &str, solution: fn(&[i64]) -> i64) -> Failure {
    failure(named(name), |numbers, _| {
        let numbers = Vec::from_iter(numbers.iter().map(|it| it.cast_signed()));
        Reply::Answer(Value::Whole(solution(&numbers)), Duration::from_micros(10))
    })
}

#[test]
fn a_solution_of_a_sibling_fails_on_a_few_numbers_and_is_named() {
    let in_a_row =
        |money: &[i64]| money.iter().fold((0, 0), |(a, b), here| (b, i64::max(b, a + here))).1;
    let every_rise = |prices: &[i64]| prices.windows(2).map(|it| (it[1] - it[0]).max(0)).sum();
    for (found, input, words) in [
        (fails("robber", in_a_row), "[1,0,1]", "House Robber I "),
        (fails("stock", every_rise), "[0,1,0,1,0,1]", "Stock II "),
    ] {
        assert_eq!(found.case.input.to_string(), input);
        assert!(matches!(found.diagnosis, Some(Diagnosis::Cause(cause)) if cause.contains(words)));
    }
}

#[test]
fn a_failure_that_needs_a_large_number_shrinks_to_that_number() {
    let found = fails("lis", |list| match named("lis").case("", list.into()).unwrap().expected {
        Value::Whole(length) if list.iter().all(|&it| it > -1_000) => length,
        _ => 0,
    });
    assert_eq!(found.case.input.numbers(), [-1_000]);
}

#[test]
fn an_input_is_read_as_people_type_it() {
    let read = |text: &str| OwnCases::case(named("coins"), text).map(|it| it.input.to_string());
    for text in
        ["[1,3,4] 6", "1 3 4 6", "coins = [1, 3, 4], amount = 6", "[1，3，4]\r\n6", r"[1,3,4]\n6\n"]
    {
        assert_eq!(read(text).unwrap(), "[1,3,4] 6", "{text}");
    }
    for text in ["[1,3,4]", "6 [1,3,4]", "[1,3.5] 6", "[1,1] 2", "[1,3 6", "", "[1] -1", "6"] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn saved_cases_have_one_argument_a_line() {
    let case = named("coins").case("", vec![1, 3, 4, 6]).unwrap();
    assert_eq!(OwnCases::default().lines_to_add(&case), ["[1,3,4]", "6"]);
    for text in ["[1,3,4]\n6\n", "Input\ncoins =\n[1,3,4]\namount =\n6\nExpected\n2"] {
        let own = OwnCases::read(named("coins"), text).unwrap();
        assert!(own.cases.len() == 1 && own.cases[0].input == case.input && own.notes.is_empty());
    }
    assert!(OwnCases::read(named("coins"), "[1,3,4]\n").is_err());
}
