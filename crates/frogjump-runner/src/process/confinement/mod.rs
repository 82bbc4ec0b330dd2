//! Keeps other people's code away from the user's files, from each other, and from the network.
//!
//! `readable` decides what such code may read, and `kernel` has Linux enforce it with Landlock.
//! `system_calls` refuses the rest, and `hoarding` watches what no rule can bound.

pub(crate) mod hoarding;
#[cfg(target_os = "linux")]
mod kernel;
mod readable;
#[cfg(target_os = "linux")]
mod system_calls;

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::platform;

/// The variables that toolchains need. Any other may hold a secret, and is not passed on.
const KEPT_VARIABLES: &[&str] = &[
    "HOME",
    "PATH",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LD_LIBRARY_PATH",
    "ASDF_DATA_DIR",
    "CARGO_HOME",
    "JAVA_HOME",
    "NODE_PATH",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
];

/// The bounds within which compilers and solutions run. One serves any number of checks.
pub struct Confinement {
    /// What a process may read besides its own scratch folder.
    readable: Vec<PathBuf>,
    sealer: (PathBuf, &'static str),
}

/// Replaces this process by the solution that the `arguments` name. It returns only if that fails.
///
/// The judge must start a process to run a solution, so it cannot itself take the rule that forbids
/// starting one. A small step in between does.
pub fn run_sealed(mut arguments: impl Iterator<Item = OsString>) -> io::Error {
    let mut command = Command::new(arguments.next().unwrap_or_default());
    command.args(arguments);
    kernel::seal_and_run(command)
}

impl Confinement {
    /// Finds the toolchains. The `private` files and folders stay unreadable even if they lie among
    /// the system's or a toolchain's, and so do the home, current and temporary folders.
    ///
    /// The `sealer` is a program, and the first argument with which it calls [`run_sealed`].
    pub fn new(
        private: impl IntoIterator<Item = PathBuf>,
        sealer: (PathBuf, &'static str),
    ) -> Self {
        let always = [dirs::home_dir(), env::current_dir().ok(), Some(env::temp_dir())];
        let mut readable = readable::paths(always.into_iter().flatten().chain(private));
        readable.push(sealer.0.clone());
        Self { readable, sealer }
    }

    /// The same bounds, except that everything in `folder` may be read too.
    pub fn also_reading(&self, folder: &Path) -> Self {
        let readable = self.readable.iter().cloned().chain([folder.into()]).collect();
        Self { readable, sealer: self.sealer.clone() }
    }

    /// The same command, under the further rules for a solution.
    pub(crate) fn sealed(&self, command: Command) -> Command {
        let (program, argument) = &self.sealer;
        if cfg!(target_os = "linux") {
            platform::behind(program, &[argument], &command)
        } else {
            command
        }
    }

    pub(crate) fn opens(&self, file: &Path) -> bool {
        let real = |path: &PathBuf| path.canonicalize().ok();
        self.readable.iter().filter_map(real).any(|allowed| file.starts_with(allowed))
    }

    /// A sentence on what this system cannot enforce, if anything. The rest is still enforced.
    pub fn shortfall() -> Option<&'static str> {
        kernel::shortfall()
    }

    /// Calls `start` with the command. The process that it starts can read `scratch`, and can write only in `writable`.
    pub(crate) fn start<Started: Send>(
        &self,
        mut command: Command,
        scratch: &Path,
        writable: &Path,
        start: impl FnOnce(Command) -> io::Result<Started> + Send,
    ) -> io::Result<Started> {
        if command.get_current_dir().is_none() {
            command.current_dir(scratch);
        }
        // Programs on other systems need variables that are not listed here.
        if cfg!(target_os = "linux") {
            drop_secrets(&mut command);
        }
        kernel::restricted(&self.readable, scratch, writable, || start(command))
    }
}

/// Leaves the command with the variables that we set for it, and those that toolchains need.
fn drop_secrets(command: &mut Command) {
    let ours: Vec<(OsString, OsString)> =
        command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into()))).collect();
    let kept = KEPT_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?)));
    // Some systems put ccache in front of their compilers, and it could not write its cache.
    command.env_clear().envs(kept).envs(ours).env("CCACHE_DISABLE", "1");
}

#[cfg(not(target_os = "linux"))]
mod kernel {
    use std::io;
    use std::path::{Path, PathBuf};

    pub(super) fn shortfall() -> Option<&'static str> {
        Some("only Linux can confine solutions, so here they would have all your rights")
    }

    pub(super) fn seal_and_run(_: std::process::Command) -> io::Error {
        io::ErrorKind::Unsupported.into()
    }

    pub(super) fn restricted<T>(
        _readable: &[PathBuf],
        _scratch: &Path,
        _writable: &Path,
        work: impl FnOnce() -> io::Result<T>,
    ) -> io::Result<T> {
        work()
    }
}
