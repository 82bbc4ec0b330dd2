//! How a learner's run first differs from that of the fixed file.

use crate::{CrashKind, Datum};

/// The step at which a mistake shows.
#[derive(Clone, Debug)]
pub struct Difference {
    /// Its index among the steps of the learner's run.
    pub step: usize,
    /// The line that it runs.
    pub line: usize,
    /// The variables and cells that the line reads, with their values.
    pub values: Vec<(String, Datum)>,
    /// What goes wrong.
    pub event: Event,
}

/// What a step does wrong. `wanted` is always what the fixed file does.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// The test `code` goes the other way.
    Test { code: String, is_true: bool },
    /// A loop `ends` where it should go on, or the other way round. Some loops have a `test`.
    Loop { test: Option<String>, ends: bool },
    /// A `break` ends a loop that should go on.
    Break,
    /// A loop begins its last round, and should have one more.
    LastRound,
    /// A variable or a cell gets another value. With `None`, it does not change.
    Value { place: String, got: Option<Datum>, wanted: Option<Datum> },
    /// A line that changes `place` is missing, just before this step.
    Missing { place: String, wanted: Datum },
    /// A call has other arguments. With `None`, there is no call.
    Call { made: Option<String>, wanted: Option<String> },
    /// A `call` returns another value. With `None`, the value is not known.
    Result { call: String, got: Option<String>, wanted: Option<String> },
    /// The run goes on `to` another line. With `None`, it is no line of the learner's function.
    Turn { to: Option<usize>, wanted: Option<usize> },
    /// The line runs, though a check should keep it from that.
    Unguarded,
    /// The line crashes.
    Crash(CrashKind),
}
