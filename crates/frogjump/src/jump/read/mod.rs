//! Reads a river as people type, paste or save it.
//!
//! The form (a plain list, a list in brackets, or a table) is chosen from the first 64 KiB, and the
//! rest streams. No number is dropped or guessed: what is ambiguous is an error with a [`Place`].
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

mod brackets;
mod error;
mod form;
mod gap;
mod layout;
mod lines;
mod list;
mod number;
mod plain_run;
mod source;
mod stones;
mod table;

use std::io::{BufRead, Read};
use std::str::FromStr;

use super::River;
use error::Cause;
pub use error::{Place, ReadError, Remedy};
use form::Form;
pub use lines::{Line, Lines};
use list::Frame;
use source::Source;
use stones::Stones;

/// The most input that is read: 2 GiB.
pub const MAX_BYTES: u64 = 2 << 30;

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
    pub fn read(&self, input: impl BufRead) -> Result<Reading, ReadError> {
        self.read_decoded(&mut source::decode(input), 1)
    }

    /// Splits `input` into lines that hold one river each.
    pub fn lines<'a>(&'a self, input: impl BufRead + Send + 'a) -> Lines<'a> {
        Lines::new(self, Box::new(source::decode(input)))
    }

    fn read_decoded(&self, input: &mut dyn Read, first_line: u64) -> Result<Reading, ReadError> {
        let mut source = Source::new(input, first_line)?;
        let mut stones = Stones::new(self);
        match form::choose(source.rest(), self.column.as_deref())? {
            Form::Plain { start } => {
                source.skip(start);
                list::read(&mut source, Frame::Bare, &mut stones)?;
            }
            Form::Column { start, unknown_heading } => {
                source.skip(start);
                stones
                    .notes
                    .extend(unknown_heading.map(|text| format!("took `{text}` as a heading")));
                list::read(&mut source, Frame::Column, &mut stones)?;
            }
            Form::Bracketed { openers } => brackets::read(&mut source, openers, &mut stones)?,
            Form::Table { start, shape } => {
                source.skip(start);
                table::read(source, shape, &mut stones)?;
            }
        }
        stones.finish()
    }
}

impl FromStr for River {
    type Err = ReadError;

    /// Reads with [`Reader::new`] and discards the notes.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Reader::new().read(text.as_bytes())?.river)
    }
}
