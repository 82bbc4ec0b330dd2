//! The jobs that frogjump does on a solution. This is the one place that joins the judge, the runner
//! and the lessons. It is a part of the `frogjump` command, and its API may change in any release.
//!
//! Each job is one module. It takes a [`Submission`] and a [`Job`], which says where code runs and
//! who is waiting. [`requests`] offers the same jobs to the page.

mod check;
mod debug;
#[cfg(not(target_family = "wasm"))]
pub mod grade;
mod hint;
mod job;
mod last_check;
pub mod requests;
mod submission;
mod traced_run;

pub use check::{check, check_command};
pub use debug::{Debugged, debug};
pub use hint::hint;
pub use job::{Job, Progress};
pub use submission::{Submission, Wanted};
