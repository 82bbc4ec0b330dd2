//! The limits under which a solution is read and run, on every host and in every language.

use std::time::Duration;

use frogjump_terms::{Language, Recording, Step, Table};

/// The longest source file that is read.
pub const MAX_SOURCE_BYTES: u64 = 1 << 20;
/// Ordinary code takes the parser less than one step a byte, and a list about ten for each number.
pub(crate) const MAX_PARSER_STEPS: u64 = 300_000;
pub(crate) const MAX_BYTES_SCANNED: u64 = 3 * MAX_SOURCE_BYTES;
/// This bounds the parser's memory.
pub(crate) const MAX_STEPS_TIMES_FORKS: u64 = 200_000_000;
/// The levels of a file's syntax tree.
pub(crate) const MAX_DEPTH: usize = 400;
/// The definitions and statements of a file, outside the bodies of its functions.
pub(crate) const MAX_ITEMS: usize = 2_000;

/// The time for one input, unless the language or the problem has its own.
pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(4);
/// Extra time before the first reply, because starting an interpreter is not the solution's work.
pub(crate) const START_ALLOWANCE: Duration = Duration::from_secs(2);
pub(crate) const MEMORY_LIMIT: u64 = 1 << 30;
pub(crate) const STACK_BYTES: usize = 128 << 20;
/// The most that a solution may print on one input.
pub(crate) const OUTPUT_LIMIT: u64 = 64 << 20;
/// How much of the end of what it prints is kept. It is enough for the longest stack trace.
pub(crate) const KEPT_BYTES: usize = 256 * 1024;
/// A recursion that ends needs more numbers than this to use up a browser's stack.
pub(crate) const SHORT_INPUT: usize = 100;

/// The limits that harnesses, tracers and workers apply themselves. A process finds them among its
/// environment variables, and a worker in its task.
const PASSED_ON: [(&str, usize); 9] = [
    ("FROGJUMP_STACK_BYTES", STACK_BYTES),
    ("FROGJUMP_MEMORY_BYTES", MEMORY_LIMIT as usize),
    ("FROGJUMP_KEPT_BYTES", KEPT_BYTES),
    ("FROGJUMP_SHORT_INPUT", SHORT_INPUT),
    ("FROGJUMP_MAX_CALLS", Recording::MAX_CALLS),
    ("FROGJUMP_MAX_LENGTH", Table::MAX_LENGTH),
    ("FROGJUMP_MAX_ROWS", Table::MAX_ROWS),
    // Of the functions that the solution calls, only this many have their tables recorded.
    ("FROGJUMP_HELPERS_WITH_TABLES", 3),
    // Steps are cut once the values that they have written take this much.
    ("FROGJUMP_MAX_STEP_BYTES", 4 << 20),
];

/// Those limits, and that on the steps of a run on `inputs`.
///
/// The inputs share the steps. A long one gets fewer, since each look at its variables takes longer.
pub(crate) fn passed_on(
    wants_steps: bool,
    inputs: &[&[i64]],
) -> impl Iterator<Item = (&'static str, usize)> + use<> {
    let is_short = inputs.iter().all(|input| input.len() <= SHORT_INPUT);
    let lines = match (wants_steps, is_short) {
        (true, true) => Step::MAX_LINES,
        (true, false) => Step::MAX_LINES / 10,
        (false, _) => 0,
    };
    PASSED_ON.into_iter().chain([("FROGJUMP_MAX_LINES", lines)])
}

/// The time for one input in a language, unless the problem has its own.
pub fn usual_time_limit(language: Language) -> Duration {
    if language == Language::Python { Duration::from_secs(6) } else { USUAL_TIME_LIMIT }
}
