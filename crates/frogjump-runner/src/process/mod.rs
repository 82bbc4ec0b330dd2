//! Runs compilers and solutions as processes of this machine. It knows no language.
//!
//! A `run` is one process, which `usage` measures and `strays` cleans up after. A [`Confinement`]
//! keeps it away from the user's files.

pub(crate) mod cache;
mod child;
mod clock;
mod confinement;
mod lap;
mod launch;
pub(crate) mod platform;
mod release;
pub(crate) mod replies;
mod run;
mod scratch;
mod strays;
pub(crate) mod tool;
mod usage;

pub use cache::Shelf;
pub use confinement::{Confinement, run_sealed};
pub(crate) use launch::Launch;
pub use platform::checks_that_fit_in_memory;
pub(crate) use release::{Feature, Release};
pub(crate) use run::Running;
pub(crate) use scratch::{GuardCommand, Scratch};
pub use strays::stand_guard;
pub(crate) use tool::Tool;
