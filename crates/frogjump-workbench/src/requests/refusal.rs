//! An error, as the page gets it.

use frogjump_terms::Error;
use serde::Serialize;

/// An HTTP status, and JSON that says why.
#[derive(Serialize)]
pub struct Refusal {
    /// It is not a part of the JSON.
    #[serde(skip)]
    pub status: u16,
    error: String,
    /// The line of the user's code that the error is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

impl Refusal {
    /// One that is about no line of code.
    pub fn new(status: u16, message: impl Into<String>) -> Self {
        Self { status, error: message.into(), line: None }
    }

    /// The request is at fault.
    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(400, message)
    }

    /// The work went wrong, through no fault of the request.
    pub fn failure(message: impl Into<String>) -> Self {
        Self::new(500, message)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Compile(error) => Self { line: error.line, ..Self::bad_request(error.message) },
            Error::Unavailable(message) => Self::new(503, message),
            other => Self::failure(other.to_string()),
        }
    }
}
