//! The types that the judge, the runner and the lessons share, so that the runner needs no puzzle
//! and the judge no compiler. This crate serves the `frogjump` command alone, and its API may
//! change at any time.

mod datum;
mod difference;
mod error;
mod language;
mod mistake;
mod recording;
mod reply;
mod signature;
mod solution;
mod step;
mod value;

pub use datum::Datum;
pub use difference::{Difference, Event};
pub use error::{CompileError, Error};
pub use language::Language;
pub use mistake::Mistake;
pub use recording::{Call, Recording, Table, Waste};
pub use reply::{Crash, CrashKind, Fault, Reply, Shortage};
pub use signature::{Shape, Signature, Takes};
pub use solution::{RunningCopy, Solution};
pub use step::{Change, Step, StepKind, Variable};
pub use value::Value;
