//! What can be wrong with a river's text, and where.

use std::ops::Range;
use std::{fmt, io};

use crate::jump::RiverError;

/// Why a text is not a river. It displays as its place and its cause.
#[derive(Debug)]
pub struct ReadError(Box<(Cause, Option<Place>)>);

/// A spot in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: u64,
    /// The character within the line, from 1.
    pub column: u64,
    /// A short piece of that line, with control characters replaced.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub span: Range<usize>,
}

/// The way of reading that would mend an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// [`Reader::sort`](super::Reader::sort).
    Sort,
    /// [`Reader::mask`](super::Reader::mask).
    Mask,
    /// [`Reader::column`](super::Reader::column).
    Column,
    /// [`Reader::lines`](super::Reader::lines).
    EachLine,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    River(#[from] RiverError),
    #[error("there is not enough memory for more than {0} stones")]
    OutOfMemory(usize),
    #[error("this is not text: it holds a NUL byte (UTF-16 needs a byte-order mark)")]
    Binary,
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("{0} is negative, and positions start at 0")]
    Negative(String),
    #[error("{0} is not a whole number")]
    NotWhole(String),
    #[error("{0} is too large: the limit is 18446744073709551615")]
    TooLarge(String),
    #[error("the ellipsis stands for stones that are not written out")]
    Ellipsis,
    #[error("a value is missing")]
    MissingValue,
    #[error(
        "`{0}` is ambiguous: it may be two stones, or one number with a decimal comma or a thousands separator"
    )]
    Ambiguous(String),
    #[error("the {0} is never closed, so the text may be cut off")]
    Unclosed(&'static str),
    #[error("`[value; length]` repeats one value, so it is not a river")]
    RepeatSyntax,
    #[error("this number stands outside the brackets, and would be dropped")]
    OutsideBrackets,
    #[error("there are two rivers here: the second starts at this place")]
    TwoRivers,
    #[error("the count says {said} and {found} follow")]
    WrongCount { said: u64, found: usize },
    #[error("this looks like a mask, with one cell for each position")]
    LooksLikeMask,
    #[error("`{0}` is not a cell of a mask, which is 0, 1, true or false")]
    NotACell(String),
    #[error("there are several columns, and it is unclear which holds the stones: {0}")]
    SeveralColumns(String),
    #[error("no column is headed `{0}`")]
    NoSuchColumn(String),
    #[error("this row has more cells than the header")]
    ExtraCell,
    #[error("this row is a total, not a stone")]
    Total,
}

impl Cause {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError(Box::new((self, Some(place))))
    }

    pub(super) fn is_about_order(&self) -> bool {
        matches!(self, Self::River(RiverError::Repeated(_) | RiverError::OutOfOrder { .. }))
    }
}

impl ReadError {
    /// What is wrong, without the place.
    pub fn message(&self) -> String {
        self.0.0.to_string()
    }

    /// Where it is wrong, unless the text is wrong as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.0.1.as_ref()
    }

    /// The option that would mend it, if there is one.
    pub fn remedy(&self) -> Option<Remedy> {
        match &self.0.0 {
            cause if cause.is_about_order() => Some(Remedy::Sort),
            Cause::LooksLikeMask => Some(Remedy::Mask),
            Cause::SeveralColumns(_) | Cause::NoSuchColumn(_) => Some(Remedy::Column),
            Cause::TwoRivers => Some(Remedy::EachLine),
            _ => None,
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self(Box::new((cause, None)))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        self.0.0.fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// The most characters of the user's text that a message quotes in one piece.
const QUOTED: usize = 40;

impl Place {
    /// The bytes `span` of `text`, which starts at `column` of `line`.
    pub(super) fn within(text: &[u8], span: Range<usize>, line: u64, column: u64) -> Self {
        let (line, column) = advance((line, column), &text[..span.start]);
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let nearby = &text[span.start.saturating_sub(4 * QUOTED + 4)..span.start];
        let before = printable(nearby.rsplit(is_break).next().unwrap_or_default());
        let mut excerpt = match before.char_indices().nth_back(QUOTED) {
            Some((cut, first)) => format!("…{}", &before[cut + first.len_utf8()..]),
            None => before,
        };
        let start = excerpt.len();
        excerpt += &quote(&text[span.clone()]);
        let end = excerpt.len();
        let nearby = &text[span.end..text.len().min(span.end + 4 * QUOTED + 4)];
        excerpt += &quote(nearby.split(is_break).next().unwrap_or_default());
        Self { line, column, excerpt, span: start..end }
    }

    pub(super) fn text(&self) -> String {
        self.excerpt[self.span.clone()].to_owned()
    }
}

/// The line and column that follow `text`.
pub(super) fn advance((line, column): (u64, u64), text: &[u8]) -> (u64, u64) {
    let characters = |bytes: &[u8]| match bytes.is_ascii() {
        true => bytes.len() as u64,
        false => bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u64,
    };
    match memchr::memrchr(b'\n', text) {
        Some(last) => (
            line + memchr::memchr_iter(b'\n', text).count() as u64,
            1 + characters(&text[last + 1..]),
        ),
        None => (line, column + characters(text)),
    }
}

/// The user's text, short enough for a message and safe on a terminal.
pub(super) fn quote(bytes: &[u8]) -> String {
    let text = printable(bytes);
    match text.char_indices().nth(QUOTED) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}

fn printable(bytes: &[u8]) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    String::from_utf8_lossy(bytes).chars().map(shown).collect()
}
