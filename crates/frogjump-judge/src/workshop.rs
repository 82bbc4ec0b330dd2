//! The temporary folder in which a solution is built and run. Nothing started in it outlives it.

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};
use std::{env, path, thread};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};
use tempfile::TempDir;

use crate::process::{Process, TICK};
use crate::{Error, Options, messages};

/// Every descendant inherits this variable, so it finds those that left their process group.
const MARK: &str = "FROGJUMP_WORKSHOP";
const BUILD_TIME_LIMIT: Duration = Duration::from_secs(120);

/// A compiler or an interpreter.
#[derive(Clone, Copy)]
pub(crate) struct Tool {
    pub(crate) program: &'static str,
    pub(crate) install: &'static str,
    /// Makes it print its version, to show that it works.
    pub(crate) version_flag: &'static str,
}

pub(crate) struct Workshop<'a> {
    folder: TempDir,
    pub(crate) options: Options<'a>,
}

impl<'a> Workshop<'a> {
    pub(crate) fn open(options: Options<'a>) -> Result<Self, Error> {
        let parent = path::absolute(env::temp_dir())?;
        Ok(Self { folder: TempDir::with_prefix_in("frogjump-", parent)?, options })
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    /// Marks a command as ours, and keeps its temporary files in here.
    pub(crate) fn adopt(&self, mut command: Command) -> Command {
        command.env(MARK, self.folder()).env("TMPDIR", self.folder());
        command
    }

    pub(crate) fn pause(&self) -> Result<(), Error> {
        thread::sleep(TICK);
        if self.options.interrupt.load(Ordering::Relaxed) {
            Err(Error::Interrupted)
        } else {
            Ok(())
        }
    }

    /// Runs a tool in the user's folder, where a version manager picks the version that they expect.
    pub(crate) fn build(
        &self,
        tool: Tool,
        arguments: &[&dyn AsRef<OsStr>],
    ) -> Result<String, Error> {
        let built = self.run_tool(tool, arguments);
        if let Err(Error::Compile(_)) = built {
            // A tool that cannot even start must not be taken for a mistake in the solution.
            self.try_out(tool)?;
        }
        built
    }

    pub(crate) fn try_out(&self, tool: Tool) -> Result<(), Error> {
        match self.run_tool(tool, &[&tool.version_flag]) {
            Err(Error::Compile(said)) => {
                Err(Error::BrokenTool { program: tool.program, said: messages::of_compiler(&said) })
            }
            tried => tried.map(drop),
        }
    }

    fn run_tool(&self, tool: Tool, arguments: &[&dyn AsRef<OsStr>]) -> Result<String, Error> {
        let mut command = Command::new(tool.program);
        command.args(arguments);
        self.complete(command).map_err(|error| match error {
            Error::Io(error) if error.kind() == ErrorKind::NotFound => {
                Error::Toolchain { program: tool.program, install: tool.install }
            }
            other => other,
        })
    }

    /// What the command prints, or [`Error::Compile`] with its complaints.
    pub(crate) fn complete(&self, command: Command) -> Result<String, Error> {
        let mut process = Process::spawn(self.adopt(command), Stdio::null(), Stdio::piped())?;
        let began = Instant::now();
        loop {
            if let Some(status) = process.exit_status()? {
                let [printed, complaints] = process.finish();
                return if status.success() {
                    Ok(printed)
                } else {
                    Err(Error::Compile(if complaints.is_empty() { printed } else { complaints }))
                };
            }
            if began.elapsed() > BUILD_TIME_LIMIT || process.is_over_memory_limit() {
                return Err(Error::Compile("the compiler took over 120 s or 1 GiB".into()));
            }
            self.pause()?;
        }
    }

    /// Returns whether there were any.
    fn kill_strays(&self) -> bool {
        let mut mark = OsString::from(format!("{MARK}="));
        mark.push(self.folder());
        let Ok(mut system) = System::new() else { return false };
        let environment =
            ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, environment);
        let strays = system.processes().values().filter(|found| found.environ().contains(&mark));
        strays.filter(|stray| stray.kill()).count() > 0
    }
}

impl Drop for Workshop<'_> {
    fn drop(&mut self) {
        // A stray may start another before it dies.
        for _ in 0..100 {
            if !self.kill_strays() {
                break;
            }
            thread::sleep(TICK);
        }
    }
}
