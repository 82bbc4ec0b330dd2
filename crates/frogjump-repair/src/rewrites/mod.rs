//! The rewrites that no template can express, mostly because they touch several places at once.
//!
//! Each takes a node that a rule has found, and gives the edits for it, or `None` if it does not fit.

pub(crate) mod expressions;
pub(crate) mod guards;
pub(crate) mod keys;
pub(crate) mod lifetime;
pub(crate) mod loops;
pub(crate) mod memo;
pub(crate) mod new_memo;
pub(crate) mod statements;
pub(crate) mod types;

use crate::patch::{Edit, Replacement};

/// An edit for each replacement.
fn each(replacements: impl IntoIterator<Item = Replacement>) -> Option<Vec<Edit>> {
    Some(replacements.into_iter().map(|replacement| vec![replacement]).collect())
}
