//! Reads a river as people type, paste or save it.
//!
//! There is one rule: **every number in the text is a stone, or is set aside for a reason that its
//! form gives.** These are the reasons:
//!
//! - it is a count of the stones, as in `3` above `0 1 3`;
//! - it is in another column, or under another key, as in `"id": 403`;
//! - it is a size, a subscript or a label, as in `int stones[8]`;
//! - it is in a comment;
//! - it is in plain prose, as in `it jumps 2 units`.
//!
//! Anything else that could be the river, or a part of it, is an error with a [`Place`].
//!
//! The reader works in three steps. `choice` picks the river from an `outline` of the first 64 KiB.
//! Then `list` or `table` reads its stones as they stream in. Last, `account` goes through each
//! `group` of numbers before and after it.
//!
//! ```
//! use frogjump::jump::read::Reader;
//!
//! let export = "id;position\n1;5\n2;0\n3;1\n";
//! let reading = Reader::new().sort(true).read(export.as_bytes())?;
//! assert_eq!(reading.river.stones(), [0, 1, 5]);
//!
//! let error = Reader::new().read(export.as_bytes()).unwrap_err();
//! assert_eq!(error.to_string(), "line 3, column 3: 0 comes after 5, but stones must ascend");
//! # Ok::<(), frogjump::jump::read::ReadError>(())
//! ```

mod account;
mod choice;
mod code;
mod error;
mod gap;
mod group;
mod header;
mod layout;
mod lines;
mod list;
mod number;
mod outline;
mod place;
mod plain_run;
mod solution;
mod source;
mod stones;
mod table;

use std::io::{BufRead, Read};
use std::str::FromStr;

use super::River;
use choice::Surround;
pub use error::{ErrorKind, ReadError, Remedy};
pub use lines::{Line, Lines};
pub use place::Place;
use source::Source;
use stones::Stones;

/// The most input that is read: 2 GiB.
pub const MAX_BYTES: u64 = 2 << 30;

type Result<T> = std::result::Result<T, ReadError>;

/// How to read a river.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    sort: bool,
    mask: bool,
    column: Option<String>,
}

/// A river, and what had to be assumed to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The river.
    pub river: River,
    /// Sentences for the user, such as that the first number was taken as a count.
    pub notes: Vec<String>,
}

impl Reader {
    /// Expects ascending positions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sorts the positions and drops repeats, which are otherwise errors.
    #[must_use]
    pub fn sort(self, sort: bool) -> Self {
        Self { sort, ..self }
    }

    /// Reads one cell a position: `1 1 0 1`, `1101` or `true true false true`.
    #[must_use]
    pub fn mask(self, mask: bool) -> Self {
        Self { mask, ..self }
    }

    /// Reads the table column with this heading, whatever its case.
    #[must_use]
    pub fn column(self, heading: impl Into<String>) -> Self {
        Self { column: Some(heading.into()), ..self }
    }

    /// Reads one river from UTF-8, or from UTF-16 with a byte-order mark.
    pub fn read(&self, input: impl BufRead) -> Result<Reading> {
        self.read_decoded(&mut source::decode(input), 1)
    }

    fn read_decoded(&self, input: &mut dyn Read, first_line: u64) -> Result<Reading> {
        let mut source = Source::new(input, first_line)?;
        let mut stones = Stones::new(self);
        let (start, surround) = choice::choose(&source, self.column.as_deref())?;
        let head = source.keep(start);
        source.skip(start);
        match surround {
            Surround::Table(columns) => table::read(&mut source, columns, &mut stones)?,
            _ => list::read(&mut source, surround, &mut stones)?,
        }
        let mut reading = stones.finish()?;
        account::check(&head, start, surround, &mut source, &mut reading)?;
        Ok(reading)
    }
}

fn count_note(count: u64) -> String {
    format!("took the leading {count} as a count, not a stone")
}

impl FromStr for River {
    type Err = ReadError;

    /// Reads with [`Reader::new`] and discards the notes.
    fn from_str(text: &str) -> Result<Self> {
        Ok(Reader::new().read(text.as_bytes())?.river)
    }
}
