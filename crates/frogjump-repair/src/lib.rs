//! Automated program repair, by generating patches and validating them. This crate serves the
//! `frogjump` command alone, and its API may change at any time. It knows no puzzle.
//!
//! The `rules` turn a file into a few hundred patches. The `search` runs those, and proves one fix
//! after another. The `difference` between the runs before and after a fix explains the mistake.

mod bench;
mod code;
mod difference;
mod patch;
mod pattern;
mod rewrites;
mod rules;
mod search;
mod template;

pub use bench::{Bench, KnownRuns};
pub use code::traits;
pub use difference::{changed_lines, first_difference};
pub use search::{Judge, ProvedFix, find_fixes};
