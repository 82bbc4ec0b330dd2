use std::io;

/// Why a solution could not be judged.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file is unreadable, or no source file that the judge knows.
    #[error("cannot judge {name}: {why}")]
    Source {
        /// Its path.
        name: String,
        /// What is wrong with it.
        why: String,
    },
    /// The language's compiler or interpreter is not on the path.
    #[error("{program} was not found; install {install}, or use --command")]
    Toolchain {
        /// What was looked for.
        program: &'static str,
        /// What provides it.
        install: &'static str,
    },
    /// The compiler or interpreter is there, but fails whatever it is given.
    #[error("{program} does not work here:\n{said}")]
    BrokenTool {
        /// What was run.
        program: &'static str,
        /// Its complaint.
        said: String,
    },
    /// It does not compile or load, or lacks the function. This holds the message to show.
    #[error("{0}")]
    Compile(String),
    /// The shell cannot start the command.
    #[error("the command cannot be run: {0}")]
    Command(String),
    /// The user stopped the judge.
    #[error("interrupted")]
    Interrupted,
    /// A temporary file or a process failed.
    #[error("cannot run the solution")]
    Io(#[from] io::Error),
}
