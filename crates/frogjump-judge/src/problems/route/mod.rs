//! Find any one legal route.

use frogjump::jump::{River, RouteError};
use frogjump_terms::{Shape, Value};

use super::on_rivers::{self, RiverProblem};
use crate::Case;
use crate::description::{Description, model};

/// The problem of `findRoute`.
pub struct FindRoute;

impl RiverProblem for FindRoute {
    const DESCRIPTION: Description = Description {
        name: "route",
        statement: include_str!("statement.txt"),
        adds: "Remember where each state came from, and walk back.",
        signature: on_rivers::signature(&["findRoute", "find_route"], Shape::List),
        models: &[model!(Sets, "sets")],
        ..on_rivers::SHARED
    };
    const OPENINGS: &[&str] = &["if ($input[1] != 1) return [];"];

    fn answer(river: &River) -> Value {
        let crossing = river.cross();
        let stones = crossing.route().map_or(&[][..], |route| route.stones());
        Value::List(stones.iter().map(|&stone| stone as i64).collect())
    }

    fn is_right(case: &Case, answer: &Value) -> bool {
        *answer == case.expected
            || matches!(answer, Value::List(positions) if check(case, positions).is_ok())
    }
}

impl FindRoute {
    /// What is wrong with a list that was given as the route across a case's river.
    pub fn fault_in(case: &Case, positions: &[i64]) -> Option<RouteError> {
        check(case, positions).err()
    }
}

fn check(case: &Case, positions: &[i64]) -> Result<(), RouteError> {
    let river = case.input.river().expect("the case holds a river");
    // A negative position is behind the frog wherever it is, and so is 0.
    let forward: Vec<u64> = positions.iter().map(|&position| position.max(0) as u64).collect();
    match positions.first() {
        Some(..0) => Err(RouteError::WrongStart(river.first())),
        _ => river.check_route(&forward).map(drop),
    }
}
