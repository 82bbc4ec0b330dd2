//! This machine, as the place where solutions run.

use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

use frogjump_runner::{Confinement, Native};

/// The hidden command that cleans up after a judge that was killed.
pub(crate) const GUARD: &str = "stand-guard";

/// The hidden command that becomes a solution, under stricter rules than a compiler gets.
pub(crate) const SEAL: &str = "run-sealed";

/// The bounds for other people's code, which cannot read what is `private`.
pub(crate) fn confinement(private: impl IntoIterator<Item = PathBuf>) -> io::Result<Confinement> {
    Ok(Confinement::new(private, (env::current_exe()?, SEAL)))
}

/// With no confinement, solutions have all the user's rights.
pub(crate) fn host(confinement: Option<&Confinement>) -> Native<'_> {
    Native { guard: Some(guard_command), confinement, has_memory: true }
}

fn guard_command() -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(GUARD);
    Ok(command)
}
