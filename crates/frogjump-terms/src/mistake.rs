//! The kinds of mistake that a small fix removes.

use serde::{Deserialize, Serialize};

/// What was wrong, going by the rule that fixes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mistake {
    /// A bound is off by one.
    Bound,
    /// A table or a cap is too small.
    Size,
    /// A first value or a base case is wrong or missing.
    Start,
    /// A test asks the wrong thing.
    Test,
    /// A value is used with no check that it is in range.
    Check,
    /// The wrong variable, operator or function is used.
    Value,
    /// One choice too few or too many is tried.
    Choice,
    /// A statement runs at the wrong moment.
    Order,
    /// The search ends before all is tried.
    GivesUp,
    /// A result is dropped or overwritten.
    Lost,
    /// Things that must be apart are one and the same.
    Shared,
    /// A number grows too large.
    Overflow,
    /// Different states have the same key.
    Key,
    /// The same work is done again.
    Repeats,
}
