//! The temporary folder in which a solution is built and run. Nothing started for it outlives it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use frogjump_terms::Error;
use process_wrap::std::ChildWrapper;
use tempfile::TempDir;

use super::child::{Process, start_family};
use super::clock::WorkClock;
use super::confinement::Confinement;
use super::{cache, platform, strays};
use crate::caller::Caller;

/// How long to sleep between two looks at a process.
const TICK: Duration = Duration::from_millis(2);

/// Makes the command of a process that calls [`stand_guard`](crate::stand_guard).
pub(crate) type GuardCommand = fn() -> io::Result<Command>;

/// A temporary folder. Dropping it removes the folder, and ends every process started for it.
pub(crate) struct Scratch<'a> {
    folder: TempDir,
    guard: Option<Box<dyn ChildWrapper>>,
    pub(crate) clock: WorkClock,
    guard_command: Option<GuardCommand>,
    pub(crate) confinement: Option<&'a Confinement>,
    pub(crate) caller: Caller<'a>,
}

impl<'a> Scratch<'a> {
    pub(crate) fn open(
        guard_command: Option<GuardCommand>,
        confinement: Option<&'a Confinement>,
        caller: Caller<'a>,
    ) -> Result<Self, Error> {
        // Runtimes name a file by its real path, and on macOS the temporary folder lies behind a link.
        let temporary = dunce::canonicalize(env::temp_dir())?;
        let folder = TempDir::with_prefix_in(strays::FOLDER_PREFIX, temporary)?;
        let guard = match guard_command {
            Some(command) if !platform::ends_strays_itself() => {
                Some(start_guard(command()?, folder.path())?)
            }
            _ => None,
        };
        Ok(Self { folder, guard, clock: WorkClock::start(), guard_command, confinement, caller })
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    /// Writes a file in the folder, and returns its path.
    pub(crate) fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Whether the processes that are started for it may read a file outside it.
    pub(crate) fn may_read(&self, file: &Path) -> bool {
        self.confinement.is_none_or(|confinement| confinement.opens(file))
    }

    /// Another scratch folder, for work in which the solution has no part.
    pub(crate) fn unconfined(&self) -> Result<Self, Error> {
        Self::open(self.guard_command, None, self.caller)
    }

    /// A folder that lasts from one check to the next or, where there is none, for this check only.
    pub(crate) fn cache_folder(&self, name: &str) -> PathBuf {
        let is_writable = |folder: &PathBuf| {
            fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).is_ok()
        };
        let lasting = cache::shared_folder().map(|cache| cache.join(name));
        lasting.filter(is_writable).unwrap_or_else(|| self.path(name))
    }

    /// Starts a command, marked as ours. Its temporary files go into `own_folder`, which is this
    /// folder or one inside it. If it is confined, it can write nowhere else.
    pub(crate) fn spawn(
        &self,
        mut command: Command,
        own_folder: &Path,
        stdin: Stdio,
        stdout: Stdio,
    ) -> io::Result<Process> {
        command.env(strays::MARK, self.folder()).env("TMPDIR", own_folder);
        command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
        let Some(confinement) = self.confinement else {
            return Process::watch(start_family(command)?);
        };
        let mut process =
            Process::watch(confinement.start(command, self.folder(), own_folder, start_family)?)?;
        process.usage.watched_folder = Some(own_folder.into());
        Ok(process)
    }

    /// Sleeps for a moment, unless the work has been cancelled.
    pub(crate) fn pause(&self) -> Result<(), Error> {
        self.clock.leaving_out(|| {
            thread::sleep(TICK);
            self.caller.still_waiting()
        })
    }
}

/// The guard has a process group of its own, so that a signal to the judge's group spares it.
fn start_guard(mut command: Command, folder: &Path) -> io::Result<Box<dyn ChildWrapper>> {
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut guard = start_family(command)?;
    if let Some(pipe) = guard.stdin() {
        write!(pipe, "{}", folder.display())?;
    }
    Ok(guard)
}

impl Drop for Scratch<'_> {
    fn drop(&mut self) {
        if cfg!(unix) {
            strays::end_all(self.folder());
        }
        // This fails only if the guard is gone already.
        let _ = self.guard.as_mut().map(|guard| guard.kill());
    }
}
