//! Parses, builds, runs and traces a source file. This crate serves the `frogjump` command
//! alone, and its API may change at any time.
//!
//! A [`ParsedFile`] lists a file's functions, and cuts it down to the [`Unit`] that calls one of
//! them. A [`Host`] builds that into a [`Program`], which can be started as often as needed. Each
//! run is watched against the limits.

mod bundle;
mod caller;
mod harness;
mod hosts;
mod languages;
mod limits;
mod messages;
#[cfg(not(target_family = "wasm"))]
mod neighbours;
mod original_bytes;
mod parsed_file;
#[cfg(not(target_family = "wasm"))]
mod process;
mod source;
pub mod syntax;
mod tracing;
mod unit;

pub use bundle::Bundle;
pub use caller::Caller;
pub use harness::Captured;
pub use hosts::browser::{Browser, Errand, Event, Goal, Task, Workers};
#[cfg(not(target_family = "wasm"))]
pub use hosts::native::Native;
pub use hosts::{Host, Pending, Program, side_by_side};
pub use languages::{colours, parse};
pub use limits::{MAX_SOURCE_BYTES, USUAL_TIME_LIMIT, usual_time_limit};
#[cfg(not(target_family = "wasm"))]
pub use neighbours::files_used_by;
pub use parsed_file::ParsedFile;
#[cfg(not(target_family = "wasm"))]
pub use process::{Confinement, Shelf, checks_that_fit_in_memory, run_sealed, stand_guard};
pub use source::read_source;
pub use syntax::{DEFAULT_EXPORT, Entry, Function, Outline, Parameter, Scope};
pub use unit::{Detail, Purpose, Unit};

/// For the fuzzer: what is done with a solution's bytes, short of building and running them.
#[cfg(fuzzing)]
pub fn digest(bytes: &[u8]) {
    for name in ["a.py", "a.cpp", "a.java", "a.rs", "a.js"] {
        drop(ParsedFile::from_bytes(name.as_ref(), bytes));
    }
    for line in process::replies::Lines::new(bytes).flatten() {
        drop(harness::Line::parse(&line, frogjump_terms::Shape::List));
    }
    let text = String::from_utf8_lossy(bytes);
    drop((messages::of_crash(&text, "solution"), messages::of_compiler(&text)));
}
