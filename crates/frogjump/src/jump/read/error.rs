//! What can be wrong with a river's text.

use std::{fmt, io};

use super::place::{Place, quote};
use crate::jump::RiverError;

/// Why a text is not a river. It displays as its place and its cause.
#[derive(Debug, thiserror::Error)]
pub struct ReadError {
    kind: ErrorKind,
    message: String,
    place: Option<Box<Place>>,
}

/// The sort of thing that is wrong, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input failed, or is not text.
    Input,
    /// The input, a row or the river is past a limit, or memory ran out.
    TooBig,
    /// There are no stones.
    Empty,
    /// A value is missing, or is not a whole number from 0 to 2⁶⁴−1.
    BadValue,
    /// A comma or a space may be part of a number, or may separate two.
    Ambiguous,
    /// A bracket or a quote is never closed.
    Unclosed,
    /// A position is less than the one before it.
    OutOfOrder,
    /// A position equals the one before it.
    Repeated,
    /// A number is neither a stone nor explained, such as a wrong count or a table's total.
    StrayNumber,
    /// The text holds a second river.
    TwoRivers,
    /// The river is worked out or changed by code.
    Code,
    /// The text seems to be a mask.
    LooksLikeMask,
    /// It is unclear which column holds the stones.
    UnclearColumn,
    /// The text is a solution to the puzzle, with no river written out in it.
    Solution,
}

/// The way of reading that would fix an error.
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

impl ErrorKind {
    pub(super) fn says(self, message: impl Into<String>) -> ReadError {
        ReadError { kind: self, message: message.into(), place: None }
    }
}

impl ReadError {
    /// The sort of thing that is wrong.
    ///
    /// ```
    /// use frogjump::jump::{River, read::ErrorKind};
    ///
    /// assert_eq!("0 5 3".parse::<River>().unwrap_err().kind(), ErrorKind::OutOfOrder);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> String {
        self.message.clone()
    }

    /// Where it is wrong, unless the text is wrong as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }

    /// The option that would fix it, if there is one.
    pub fn remedy(&self) -> Option<Remedy> {
        match self.kind {
            ErrorKind::OutOfOrder | ErrorKind::Repeated => Some(Remedy::Sort),
            ErrorKind::LooksLikeMask => Some(Remedy::Mask),
            ErrorKind::UnclearColumn => Some(Remedy::Column),
            ErrorKind::TwoRivers => Some(Remedy::EachLine),
            _ => None,
        }
    }

    pub(super) fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub(super) fn from_io(error: io::Error) -> Self {
        let is_too_big = error.kind() == io::ErrorKind::FileTooLarge;
        if is_too_big { ErrorKind::TooBig } else { ErrorKind::Input }.says(error.to_string())
    }

    pub(super) fn from_river(error: RiverError) -> Self {
        let kind = match error {
            RiverError::Empty => ErrorKind::Empty,
            RiverError::Repeated(_) => ErrorKind::Repeated,
            RiverError::OutOfOrder { .. } => ErrorKind::OutOfOrder,
            _ => ErrorKind::TooBig,
        };
        kind.says(error.to_string())
    }

    pub(super) fn not_a_number(word: &[u8]) -> Self {
        ErrorKind::BadValue.says(format!("`{}` is not a number", quote(word)))
    }

    pub(super) fn missing_value() -> Self {
        ErrorKind::BadValue.says("a value is missing")
    }

    pub(super) fn ambiguous(text: &str) -> Self {
        ErrorKind::Ambiguous.says(format!(
            "`{text}` is ambiguous: it may be two stones, or one number with a decimal comma or a thousands separator"
        ))
    }

    pub(super) fn unclosed(what: &str) -> Self {
        ErrorKind::Unclosed.says(format!("the {what} is never closed, so the text may be cut off"))
    }

    pub(super) fn two_rivers() -> Self {
        ErrorKind::TwoRivers.says("there are two rivers here: the second starts at this place")
    }

    pub(super) fn calculated() -> Self {
        ErrorKind::Code
            .says("this code works out or changes the stones, and code is not run: write them out")
    }

    pub(super) fn looks_like_mask() -> Self {
        ErrorKind::LooksLikeMask.says("this looks like a mask, with one cell for each position")
    }

    pub(super) fn several_columns(detail: &str) -> Self {
        let detail = quote(detail.as_bytes());
        ErrorKind::UnclearColumn.says(format!(
            "there are several columns, and it is unclear which holds the stones: {detail}"
        ))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        self.message.fmt(f)
    }
}
