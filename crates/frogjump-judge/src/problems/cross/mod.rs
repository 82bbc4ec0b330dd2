//! Frog Jump itself: can the frog cross?

mod look_alikes;

use frogjump::jump::River;
use frogjump_terms::{Shape, Value};

use super::on_rivers::RiverProblem;
use crate::look_alike::LookAlike;

/// The problem of `canCross`.
pub struct CanCross;

impl RiverProblem for CanCross {
    const NAME: &str = "cross";
    const FUNCTION: &[&str] = &["canCross", "can_cross"];
    const RETURNS: Shape = Shape::Bool;
    const OPENINGS: &[&str] = &["if ($input[1] != 1) return false;"];
    const LOOK_ALIKES: &[LookAlike] = look_alikes::LOOK_ALIKES;

    fn answer(river: &River) -> Value {
        Value::Bool(river.can_cross())
    }
}
