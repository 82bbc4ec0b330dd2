//! What a solution does with one input.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Value;

/// What came of one input.
#[derive(Clone, Debug)]
pub enum Reply {
    /// The solution returned this value after this time.
    Answer(Value, Duration),
    /// It gave no answer.
    Fault(Fault),
}

/// What went wrong on an input.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Fault {
    /// It gave this answer, which is not right.
    WrongAnswer(Value),
    /// It ended with no answer.
    Crash(Crash),
    /// No answer within this time.
    TimeLimit(Duration),
    /// Its answers are right so far, but the whole suite would take far too long.
    TooCostly {
        /// The time that is allowed for all inputs together.
        limit: Duration,
        /// The time of its quickest call.
        quickest: Duration,
    },
    /// It ran out of memory.
    MemoryLimit(Shortage),
    /// It printed more than this many bytes.
    OutputLimit(u64),
}

impl Fault {
    /// The verdict's name in JSON.
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::WrongAnswer(_) => "wrong-answer",
            Self::Crash(_) | Self::OutputLimit(_) => "crash",
            Self::TimeLimit(_) | Self::TooCostly { .. } => "time-limit",
            Self::MemoryLimit(_) => "memory-limit",
        }
    }

    /// The line of the user's file at which it happened, if that is known.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Crash(Crash { line, .. }) | Self::MemoryLimit(Shortage::Refused { line }) => {
                *line
            }
            _ => None,
        }
    }

    /// Whether both are the same kind of fault.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// Whether it passed a limit. That can depend on the machine, or on the cases that ran before.
    pub fn is_limit(&self) -> bool {
        !matches!(self, Self::WrongAnswer(_) | Self::Crash(_))
    }
}

/// How a solution ran out of memory.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Shortage {
    /// It was stopped for holding more than this many bytes.
    Held(u64),
    /// It asked for more than its runtime would give.
    Refused {
        /// The line of the user's file that asked.
        line: Option<usize>,
    },
}

/// How a solution ended with no answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crash {
    /// What it said.
    pub message: String,
    /// The line of the user's file at which it happened.
    pub line: Option<usize>,
    /// What the message means.
    pub kind: CrashKind,
}

impl Crash {
    /// One of which only the message is known.
    pub fn saying(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, kind: CrashKind::Other }
    }
}

/// The reason for a crash, in the same terms for every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CrashKind {
    /// It used an index outside a list.
    OutOfBounds {
        /// The index.
        index: i64,
        /// The length of the list.
        length: u64,
    },
    /// A number did not fit its type.
    Overflow,
    /// It ran out of stack.
    DeepRecursion,
    /// It changed a collection while it looped over it.
    ChangedInLoop,
    /// The function returned something that is no answer. Its process goes on.
    NoAnswer,
    /// A variant in a bundle used up the steps that it was given. Its process goes on.
    OutOfSteps,
    /// It asked for a list longer than the language allows.
    HugeTable,
    /// The message is all that is known.
    Other,
}
