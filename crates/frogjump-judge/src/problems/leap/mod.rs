//! Frog Leap, or Climbing Stairs: count the ways to cover a distance by steps of 1 and jumps of 2.

use std::time::Duration;

use frogjump_terms::{Shape, Signature, Takes, Value};

use super::{Inputs, Problem};
use crate::description::{Description, Proof, model};
use crate::{Case, Examples, Facts, Failure, Idea, Input, Traits};

/// The problem of `numberOfWays`.
pub struct ClimbStairs;

/// The longest distance whose count fits in 32 bits with a sign.
const LONGEST: i64 = 45;

impl Problem for ClimbStairs {
    fn description(&self) -> Description {
        let names = &["numberOfWays", "number_of_ways", "climbStairs", "climb_stairs"];
        Description {
            name: "leap",
            statement: include_str!("statement.txt"),
            adds: "Each count is the sum of the two before it.",
            signature: Signature {
                names,
                parameter_names: &["n"],
                takes: Takes::Number,
                returns: Shape::Number,
            },
            has_namesakes: false,
            allowed: "a distance is one number from 1 to 45",
            item: "step",
            known_cost: "n additions",
            proof: Proof::Ways,
            models: &[
                model!(Brute, "brute"),
                model!(Memo, "memo"),
                model!(Sets, "sets"),
                model!(Table, "table"),
            ],
        }
    }

    /// A fair solution takes microseconds. Compiled plain recursion takes only a few seconds at 45,
    /// and would pass the usual limit on a fast machine.
    fn time_limit(&self, usual: Duration) -> Duration {
        usual / 10
    }

    fn suite(&self, _seed: u64) -> Vec<Case> {
        (1..=LONGEST).filter_map(|distance| self.case("distance", vec![distance])).collect()
    }

    fn case(&self, kind: &'static str, numbers: Vec<i64>) -> Option<Case> {
        let [distance @ 1..=LONGEST] = numbers[..] else { return None };
        Some(Case {
            input: Input::new(self.signature(), numbers, None),
            expected: Value::Whole(ways(distance.unsigned_abs())),
            kind,
        })
    }

    fn lower<'a>(&self, input: &'a Input) -> Inputs<'a> {
        Box::new((1..input.numbers()[0]).map(|distance| vec![distance]))
    }

    fn facts(&self) -> Facts {
        let openings = &["if ($input <= 1) return 1;", "if ($input <= 2) return $input;"];
        Facts { bounds: &[LONGEST as u64 + 1, LONGEST as u64 + 2], modulus: None, openings }
    }

    fn examples(&self) -> Examples {
        Examples { worked: vec![5], repeats: vec![6], needs_memo: vec![26] }
    }

    fn idea(&self, traits: Traits, failure: &Failure) -> Option<Idea> {
        let lacks_memo = failure.fault.is_limit() && !failure.case.is_light() && !traits.records;
        if traits.is_blank() { Some(LAST_MOVE) } else { lacks_memo.then_some(MEMO) }
    }
}

const LAST_MOVE: Idea = [
    "List the ways to cover 4. Sort them by their last move. What is left of each without that move?",
    "A way ends in a step or in a jump. So the ways to cover n are those to cover n − 1, together with those to cover n − 2.",
    "There is 1 way to cover 0, and 1 way to cover 1. Go upward in a loop, and make each count the sum of the two before it.",
];

const MEMO: Idea = [
    "To count the ways for 6, how often is the count for 2 worked out?",
    "There are only 45 distances, and the count for each never changes. Each needs to be worked out only once.",
    "Keep each count in a map or a list as you find it. Or go upward from 1 in a loop, and keep just the last two counts.",
];

fn ways(distance: u64) -> i64 {
    let count = frogjump::leap::Leap::new(distance).count().ok().and_then(|count| count.to_u64());
    count.expect("the distance is short") as i64
}
