//! Understands what a harness says, whether it runs in a process or in a browser's worker.
//!
//! A harness loads the solution, calls it on each input, and writes these lines:
//!
//! ```text
//! ready                    the solution has loaded
//! MICROSECONDS VALUE       a call took that long, and returned this
//! lacks LIBRARY COMMAND    it needs a library that LeetCode has, and that COMMAND installs
//! ```

use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;

use frogjump_terms::{
    CompileError, Crash, CrashKind, Error, Fault, Recording, Reply, Shape, Shortage, Value,
};

use regex_lite::Captures;

use crate::unit::Unit;
use crate::{messages, tracing};

/// One line from a harness.
pub(crate) enum Line {
    Ready,
    Reply(Reply),
    Lacks {
        library: String,
        #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page installs nothing"))]
        command: String,
    },
}

impl Line {
    pub(crate) fn parse(line: &str, returns: Shape) -> Self {
        let (first_word, rest) = line.split_once(' ').unwrap_or((line, ""));
        if let Ok(microseconds) = first_word.parse() {
            return Self::Reply(match Value::parse(rest, returns) {
                Some(value) => Reply::Answer(value, Duration::from_micros(microseconds)),
                None => Reply::Fault(Fault::Crash(not_an_answer(rest, returns))),
            });
        }
        match (first_word, rest.split_once(' ')) {
            ("lacks", Some((library, command))) => Self::Lacks {
                library: messages::printable([library]),
                command: messages::printable([command]),
            },
            _ => Self::Ready,
        }
    }
}

fn not_an_answer(returned: &str, wanted: Shape) -> Crash {
    let is_out_of_steps = returned.trim_matches('\'') == "OutOfSteps";
    Crash {
        kind: if is_out_of_steps { CrashKind::OutOfSteps } else { CrashKind::NoAnswer },
        ..Crash::saying(format!("It returned {}, not {wanted}.", messages::printable([returned])))
    }
}

/// The line that a harness reads for one input.
pub(crate) fn input_line(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

/// All that a run gave.
#[derive(Default)]
pub struct Captured {
    /// One for each input, up to the first fault.
    pub replies: Vec<Reply>,
    /// What it printed, or the end of that.
    pub printed: String,
    /// What its tracer wrote.
    pub trace: String,
}

impl Captured {
    /// What the tracer recorded on each input. `entry` is the name of the solution's function.
    pub fn recordings(&self, entry: &str) -> Vec<Recording> {
        tracing::read(&self.trace, entry)
    }
}

/// Our copy of a user's file, which is what compilers and runtimes speak of.
#[derive(Clone)]
pub(crate) struct OurCopy {
    /// Its folder, with a separator at the end.
    folder: String,
    name: String,
    /// The name that the user knows the file by.
    original: String,
    /// How many lines the user's file has. Any after those are ours.
    lines: usize,
    /// What its runtime prints when an allocation fails.
    out_of_memory: &'static [&'static str],
}

impl OurCopy {
    pub(crate) fn at(path: &Path, unit: &Unit, out_of_memory: &'static [&'static str]) -> Self {
        Self {
            folder: format!("{}{MAIN_SEPARATOR}", path.parent().unwrap_or(path).display()),
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            original: unit.file_name(),
            lines: unit.text.lines().count(),
            out_of_memory,
        }
    }

    /// Rewrites a message so that it names the user's file, and not our copy.
    pub(crate) fn in_users_terms(&self, message: &str) -> String {
        let name = messages::regex(&messages::file_pattern(&self.name));
        let renamed = |found: &Captures| format!("{}{}", &found["before"], self.original);
        name.replace_all(&message.replace(&self.folder, ""), renamed).into_owned()
    }

    /// What it means that the harness stopped after it had `said` this.
    pub(crate) fn fault(&self, said: &str) -> Fault {
        let is_our_frame = |text: &&str| {
            text.trim_start().starts_with('#')
                && messages::line_in(text, &self.name) > Some(self.lines)
        };
        let own = Vec::from_iter(said.lines().filter(|text| !is_our_frame(text))).join("\n");
        // The user's file may be named like one of ours, so frames are chosen before it is renamed.
        let mut crash = messages::of_crash(&own.replace(&self.folder, ""), &self.name);
        crash.message = messages::printable(self.in_users_terms(&crash.message).lines());
        if self.out_of_memory.iter().any(|sign| said.contains(sign)) {
            let line = crash.line.filter(|&line| line <= self.lines);
            return Fault::MemoryLimit(Shortage::Refused { line });
        }
        Fault::Crash(crash)
    }

    /// A crash before the solution has loaded is like an error from a compiler.
    pub(crate) fn load_error(&self, crash: Crash) -> Error {
        // The end of the input may be counted as a line of ours, after the user's last.
        let line = crash.line.map(|line| line.min(self.lines));
        let place = |line: Option<usize>| format!("{}:{}", self.original, line.unwrap_or_default());
        let message = crash.message.replace(&place(crash.line), &place(line));
        // These are ours: a quoted line that we rewrote, and the frames that look the function up.
        let ours =
            r"(?m)^.*frogjump\.(load|failed|meta)\b.*\n[ \t^]*\n|\n +at eval \(eval at .*\n.*";
        let message = messages::regex(ours).replace(&message, "").into_owned();
        Error::Compile(CompileError { message, line, ..CompileError::default() })
    }
}
