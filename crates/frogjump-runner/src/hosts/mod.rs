//! The places where a solution can run: this machine's processes, or a web page's workers.

pub(crate) mod browser;
#[cfg(not(target_family = "wasm"))]
mod memory;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod native;

use std::thread;
use std::time::Duration;

use frogjump_terms::{Error, Language, Solution};

use crate::caller::Caller;
use crate::harness::Captured;
use crate::unit::Unit;

/// Something that builds and runs solutions.
pub trait Host: Sync {
    /// Gets a solution ready to run.
    fn build<'a>(&'a self, unit: Unit, caller: Caller<'a>) -> Result<Box<dyn Program + 'a>, Error>;

    /// What the user can do about a language, unless it can run here. The first line is a clause,
    /// and any others are whole sentences.
    fn missing_toolchain(&self, language: Language) -> Option<String>;

    /// Every limit on a solution's time is multiplied by this here.
    fn slowness(&self) -> u32 {
        1
    }

    /// Keeps a `finding` about a unit that was run with these `choices`, if the host has a memory.
    fn remember(&self, _: &Unit, _choices: &str, _finding: &str) {}

    /// That finding, if nothing that it may depend on has changed.
    fn recall(&self, _: &Unit, _choices: &str) -> Option<String> {
        None
    }

    /// Whether the caller may use it from several threads at once.
    fn has_threads(&self) -> bool {
        false
    }
}

/// Does two pieces of work, at once if the host allows it.
pub fn side_by_side<A, B: Send>(
    host: &dyn Host,
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if !host.has_threads() {
        return (first(), second());
    }
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), second.join().expect("the work does not panic"))
    })
}

/// A solution that has been built.
pub trait Program: Solution {
    /// Starts a fresh copy, and keeps all that it prints and traces.
    fn capture(&self, inputs: &[&[i64]], time_limit: Duration) -> Result<Pending<'_>, Error>;
}

/// A run that has started. Calling it waits for its end.
pub type Pending<'a> = Box<dyn FnOnce() -> Result<Captured, Error> + 'a>;
