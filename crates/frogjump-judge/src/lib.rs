//! The judge behind `frogjump check`. It serves that command alone, and its API may change at any time.
//!
//! A `languages` definition turns a file into a `program`. The `trial` runs that on the `suite`,
//! `shrink` makes a failing river small, and `mistakes` guesses at the cause.

mod error;
mod languages;
mod messages;
mod mistakes;
mod outcome;
mod platform;
mod process;
mod program;
mod replies;
mod shrink;
mod source;
mod suite;
mod trial;
mod workshop;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use error::Error;
pub use languages::is_source_file;
pub use outcome::{Accepted, Failure, Fault, Outcome, Repeats, Smallness};
pub use suite::{Case, suite};

use program::Program;
use workshop::Workshop;

/// What is to be judged.
#[derive(Clone, Copy)]
pub enum Solution<'a> {
    /// A source file, whose extension names its language.
    File(&'a Path),
    /// A shell command that answers one river a line, and a file to pass to it.
    Command(&'a str, Option<&'a Path>),
}

/// What the judge is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// Running the suite, of which this share is done.
    Judging(f64),
    /// Making a failing river smaller; it now has this many stones.
    Shrinking(usize),
}

/// How to judge.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Chooses the suite.
    pub seed: u64,
    /// For each river; `None` takes the language's own.
    pub time_limit: Option<Duration>,
    /// Once this is set, the judge cleans up and returns [`Error::Interrupted`].
    pub interrupt: &'a AtomicBool,
    /// Called as the work goes on.
    pub progress: &'a (dyn Fn(Stage) + Sync),
    /// Told of anything that weakens the check.
    pub note: &'a (dyn Fn(&str) + Sync),
}

/// Builds the solution, runs it on the suite, and shrinks the first river that it fails.
pub fn check(solution: Solution, options: Options) -> Result<Outcome, Error> {
    let workshop = Workshop::open(options)?;
    let program = match solution {
        Solution::File(path) => languages::prepare(path, &workshop)?,
        Solution::Command(line, file) => Program::from_command(line, file, &workshop)?,
    };
    trial::run(&program, &suite(options.seed))
}

/// For the fuzzer: everything that is done with a solution's bytes, short of running them.
#[cfg(fuzzing)]
pub fn digest(bytes: &[u8]) {
    if let Ok(source) = source::Source::decode(Path::new("solution"), bytes) {
        languages::ALL.iter().for_each(|language| drop((language.wrap)(&source)));
    }
    replies::Replies::new(bytes).by_ref().for_each(drop);
    let text = String::from_utf8_lossy(bytes);
    drop((messages::of_crash(&text, "solution"), messages::of_compiler(&text)));
}
