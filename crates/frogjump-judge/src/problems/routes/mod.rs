//! Count the routes, modulo a prime.

use std::num::NonZeroU64;

use frogjump::jump::{Dice, River, Solver};
use frogjump_terms::{Shape, Value};

use super::on_rivers::{self, RiverProblem};
use crate::description::{Description, Proof, model};
use crate::rivers::from_gaps;

/// The problem of `countRoutes`.
pub struct CountRoutes;

const MODULUS: i64 = 1_000_000_007;

impl RiverProblem for CountRoutes {
    const DESCRIPTION: Description = Description {
        name: "routes",
        statement: include_str!("statement.txt"),
        adds: "Add up the counts, and keep them within a modulus.",
        signature: on_rivers::signature(&["countRoutes", "count_routes"], Shape::Number),
        proof: Proof::AllRoutes,
        models: &[model!(Sets, "sets")],
        ..on_rivers::SHARED
    };
    const OPENINGS: &[&str] = &["if ($input[1] != 1) return 0;"];
    const MODULUS: Option<u64> = Some(MODULUS as u64);

    fn answer(river: &River) -> Value {
        let modulus = NonZeroU64::new(MODULUS as u64).expect("it is not 0");
        Value::Whole(Solver::new(river).count_routes_modulo(modulus) as i64)
    }

    /// Crowded rivers, whose counts pass the modulus, then 32 bits, then 64.
    fn own_rivers(dice: &mut Dice) -> Vec<(&'static str, Vec<u64>)> {
        let mut rivers = Vec::new();
        for size in 30..=100 {
            let patchy = (1..size).map(|place| if place > 3 && dice.chance(10) { 2 } else { 1 });
            rivers.extend([
                ("crowd", Vec::from_iter(0..size)),
                ("crowd", from_gaps(Vec::from_iter(patchy))),
            ]);
        }
        rivers
    }
}
