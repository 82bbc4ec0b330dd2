//! Runs compilers and interpreters, and tells a missing, old or broken one from a bad solution.

use std::env;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use frogjump_terms::Error;

use super::{Release, Scratch, platform};
use crate::messages;

const BUILD_TIME_LIMIT: Duration = Duration::from_secs(120);
const VERSION_TIME_LIMIT: Duration = Duration::from_secs(10);

/// A compiler or an interpreter.
#[derive(Clone, Hash)]
pub(crate) struct Tool {
    /// The program, and any arguments that it always gets.
    line: String,
    /// What to tell the user to install.
    install: &'static str,
    version_flag: &'static str,
    /// Where the program is, unless the PATH is to tell.
    folder: Option<PathBuf>,
}

impl Tool {
    pub(crate) fn new(line: &str, install: &'static str) -> Self {
        Self { line: line.trim().into(), install, version_flag: "--version", folder: None }
    }

    pub(crate) fn with_version_flag(self, version_flag: &'static str) -> Self {
        Self { version_flag, ..self }
    }

    /// Takes the program from the installation that `other` belongs to, if it is there.
    pub(crate) fn beside(self, other: &Self) -> Self {
        let other = find_on_path(&other.line).and_then(|path| dunce::canonicalize(path).ok());
        let folder = other.and_then(|path| Some(path.parent()?.to_owned()));
        Self { folder: folder.filter(|folder| program_in(folder, &self.line).is_some()), ..self }
    }

    /// The command that starts it.
    pub(crate) fn command(&self) -> Command {
        let mut words = self.line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let path = self.folder.as_ref().and_then(|folder| program_in(folder, program));
        let mut command = Command::new(path.unwrap_or(program.into()));
        command.args(words);
        command
    }

    /// What to install, unless the program is on the PATH.
    pub(crate) fn missing(&self) -> Option<&'static str> {
        let program = self.line.split_whitespace().next().unwrap_or_default();
        find_on_path(program).is_none().then_some(self.install)
    }

    /// Runs it in the user's folder, where a version manager picks the version that they expect.
    /// A confined tool runs in the scratch folder instead.
    /// Returns what it prints, or [`Error::Compile`] with its complaints.
    pub(crate) fn run(
        &self,
        scratch: &Scratch,
        arguments: &[&dyn AsRef<OsStr>],
    ) -> Result<String, Error> {
        let ran = self.run_within(BUILD_TIME_LIMIT, scratch, arguments);
        if let Err(Error::Compile(_)) = ran {
            // A tool that cannot even give its version must not be taken for a mistake in the solution.
            self.version(scratch)?;
        }
        ran
    }

    /// What it says of its version.
    pub(crate) fn version(&self, scratch: &Scratch) -> Result<String, Error> {
        self.ask(scratch, &[&self.version_flag])
    }

    /// What it answers to a question about itself. A system's stub that only offers to install the
    /// tool may exit as if all were well, but it gives no version.
    pub(crate) fn ask(
        &self,
        scratch: &Scratch,
        arguments: &[&dyn AsRef<OsStr>],
    ) -> Result<String, Error> {
        match self.run_within(VERSION_TIME_LIMIT, scratch, arguments) {
            Ok(said) if Release::read("", &said).version.is_empty() => {
                Err(self.blame(Error::compile(said)))
            }
            answer => answer.map_err(|error| self.blame(error)),
        }
    }

    /// The same program, taken from this folder.
    pub(crate) fn within(self, folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..self }
    }

    /// Refuses the tool if its `release` is from before the `oldest` version.
    pub(crate) fn require(&self, release: &Release, oldest: &str) -> Result<(), Error> {
        if !release.is_before(oldest) {
            return Ok(());
        }
        let (Self { line, install, .. }, version) = (self, &release.version);
        Err(Error::Unavailable(format!(
            "{line} is too old: it is version {version}; install {install}"
        )))
    }

    /// Puts a failure down to the tool, for work in which the solution had no part.
    pub(crate) fn blame(&self, error: Error) -> Error {
        let Error::Compile(said) = error else { return error };
        let Self { line, install, .. } = self;
        let said = messages::of_compiler(&said.message);
        Error::Unavailable(format!("{line} does not work here; install {install} again\n{said}"))
    }

    fn run_within(
        &self,
        limit: Duration,
        scratch: &Scratch,
        arguments: &[&dyn AsRef<OsStr>],
    ) -> Result<String, Error> {
        let mut command = self.command();
        // We read what g++ says, so it must not translate that.
        command.env("LANGUAGE", "en");
        platform::add_arguments(&mut command, arguments, scratch.folder());
        complete(command, limit, scratch).map_err(|error| match error {
            Error::Unavailable(_) => self.not_found(),
            other => other,
        })
    }

    pub(crate) fn not_found(&self) -> Error {
        Error::Unavailable(format!("{} was not found; install {}", self.line, self.install))
    }
}

/// Runs a command to its end. Returns what it prints, or [`Error::Compile`] with its complaints.
pub(crate) fn complete(
    command: Command,
    limit: Duration,
    scratch: &Scratch,
) -> Result<String, Error> {
    let mut process = match scratch.spawn(command, scratch.folder(), Stdio::null(), Stdio::piped())
    {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Err(Error::Unavailable(error.to_string()));
        }
        process => process?,
    };
    loop {
        if let Some(status) = process.exit_status()? {
            let [printed, complaints] = process.finish();
            // Java prints its version among its complaints.
            let (first, second) =
                if status.success() { (printed, complaints) } else { (complaints, printed) };
            let said = if first.is_empty() { second } else { first };
            return if status.success() { Ok(said) } else { Err(Error::compile(said)) };
        }
        if process.usage.passed_limit(limit).is_some() {
            return Err(Error::compile(format!(
                "It took over {} s, or too much memory or disk.",
                limit.as_secs()
            )));
        }
        scratch.pause()?;
    }
}

pub(crate) fn find_on_path(program: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).find_map(|folder| program_in(&folder, program))
}

fn program_in(folder: &Path, program: &str) -> Option<PathBuf> {
    Some(folder.join(format!("{program}{}", env::consts::EXE_SUFFIX))).filter(|path| path.is_file())
}
