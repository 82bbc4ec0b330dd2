//! Frog Jump itself: can the frog cross?

mod look_alikes;

use frogjump::jump::River;
use frogjump_terms::{Shape, Value};

use super::on_rivers::{self, RiverProblem};
use crate::description::{Description, model};
use crate::look_alike::LookAlike;

/// The problem of `canCross`.
pub struct CanCross;

impl RiverProblem for CanCross {
    const DESCRIPTION: Description = Description {
        name: "cross",
        statement: include_str!("statement.txt"),
        adds: "The state needs a second number: the last jump.",
        signature: on_rivers::signature(&["canCross", "can_cross"], Shape::Bool),
        models: &[
            model!(Brute, "brute"),
            model!(Memo, "memo"),
            model!(Sets, "sets"),
            model!(Table, "table"),
        ],
        ..on_rivers::SHARED
    };
    const OPENINGS: &[&str] = &["if ($input[1] != 1) return false;"];
    const LOOK_ALIKES: &[LookAlike] = look_alikes::LOOK_ALIKES;

    fn answer(river: &River) -> Value {
        Value::Bool(river.can_cross())
    }
}
