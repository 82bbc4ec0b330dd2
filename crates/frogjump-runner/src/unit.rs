//! One version of a solution, cut out of its file and ready to be built.

use std::path::{Path, PathBuf};
use std::time::Duration;

use frogjump_terms::{Language, Signature};

use crate::syntax::{Entry, Outline};

/// What a [`Host`](crate::Host) builds.
#[derive(Clone)]
pub struct Unit {
    /// The language that it is written in.
    pub language: Language,
    /// The user's own file. It is only a name if the code lies in no folder.
    pub path: PathBuf,
    /// The code. Each line is where it is in the user's file.
    pub text: String,
    /// What that code defines.
    pub outline: Outline,
    /// The function to call.
    pub entry: Entry,
    /// What that function takes and returns.
    pub signature: Signature,
    /// What the build is for.
    pub purpose: Purpose,
    /// The time that each input gets.
    pub time_limit: Duration,
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// Judging, with every check that the language has.
    Check,
    /// Judging, with arithmetic that wraps round if it does on LeetCode.
    CheckWrapping,
    /// One run that stops where arithmetic overflows, even in a language that does not check it.
    FindOverflow,
    /// One run as on LeetCode, in which no print is lost.
    Watch,
    /// The same, with its calls recorded.
    Trace(Detail),
    /// Quick trials of a [`Bundle`](crate::Bundle), which is built as fast as can be.
    Screen {
        /// The last line of the unchanged code in it.
        original_ends: usize,
    },
}

/// How much is traced. If a file does not compile with one of these, the one before may do.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Detail {
    /// The calls of functions.
    Functions,
    /// Those of lambdas too.
    Lambdas,
    /// And the tables that they hold.
    Tables,
    /// And each line that runs, with what it changes.
    Steps,
}

impl Unit {
    /// The name that the user knows the file by.
    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Where the files that it may import are.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// The name of the parameter that takes the input, or nothing.
    pub fn input_name(&self) -> &str {
        self.entry.parameter.as_ref().map_or("", |it| it.name.trim_start_matches("mut "))
    }

    pub(crate) fn wants_steps(&self) -> bool {
        self.purpose == Purpose::Trace(Detail::Steps)
    }

    /// Whether it is a bundle, which needs none of the wrapping that a user's file does.
    pub fn is_bundle(&self) -> bool {
        matches!(self.purpose, Purpose::Screen { .. })
    }

    /// Whether each print must get out at once, since the run may crash right after it.
    pub(crate) fn is_unbuffered(&self) -> bool {
        matches!(self.purpose, Purpose::Watch | Purpose::Trace(_))
    }

    pub(crate) fn is_traced(&self) -> bool {
        matches!(self.purpose, Purpose::Trace(_))
    }
}
