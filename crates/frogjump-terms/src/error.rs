//! Why a solution could not be judged.

/// Why a solution could not be judged. Each holds the message to show.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It does not compile or load, or lacks the function.
    #[error("{0}")]
    Compile(CompileError),
    /// Something that it needs is missing here, or is too old or broken. So there is no verdict.
    #[error("{0}")]
    Unavailable(String),
    /// Something else that is not the solution's fault, such as an unreadable file.
    #[error("{0}")]
    CannotRun(String),
    /// The user stopped the judge.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// A compile error of which only the message is known.
    pub fn compile(message: impl Into<String>) -> Self {
        Self::Compile(CompileError { message: message.into(), ..CompileError::default() })
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::CannotRun(format!("cannot run the solution: {error}"))
    }
}

/// Why a file does not compile or load.
#[derive(Clone, Debug, Default, thiserror::Error)]
#[error("{message}")]
pub struct CompileError {
    /// What the compiler said, or that the function is missing.
    pub message: String,
    /// The line of the user's file that the first error is about.
    pub line: Option<usize>,
    /// The lines that any of the errors are about.
    pub all_lines: Vec<usize>,
    /// If the function is missing, one of another name that could be judged in its place.
    pub other_function: Option<String>,
}
