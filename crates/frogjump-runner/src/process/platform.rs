//! The code that depends on the operating system, apart from `confinement`.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, ExitStatus};

pub(crate) use system::{NOT_RUNNABLE, PYTHONS, ends_strays_itself, exit_status, family, shell};

use crate::limits::MEMORY_LIMIT;

/// What to install in order to judge C++ at all.
pub(crate) const ANY_CPP_COMPILER: &str = if cfg!(windows) {
    "g++ or clang++, such as MSYS2's"
} else if cfg!(target_os = "macos") {
    "g++ or clang++, with `xcode-select --install`"
} else {
    "g++ or clang++"
};
/// What to install for all the C++ that LeetCode accepts, GNU's extensions included.
pub(crate) const NEW_CPP_COMPILER: &str = if cfg!(windows) {
    "g++ 15 or later, such as MSYS2's"
} else if cfg!(target_os = "macos") {
    "g++ 15 or later, with `brew install gcc`"
} else {
    "g++ 15 or later"
};

/// Gives a tool its arguments.
///
/// On Windows, MinGW and Java may fail on a path that is not ASCII, and ours hold the user's name. So
/// if that has other letters, the tool runs in the `scratch` folder and gets paths that start there.
pub(crate) fn add_arguments(
    command: &mut Command,
    arguments: &[&dyn AsRef<OsStr>],
    scratch: &Path,
) {
    if cfg!(windows) && !env::temp_dir().as_os_str().is_ascii() {
        // This one cannot be relative. Any user may make files in Windows' own temporary folder.
        command.envs(env::var_os("SystemRoot").map(|root| ("TMP", Path::new(&root).join("Temp"))));
    }
    for argument in arguments.iter().map(Path::new) {
        let is_risky = cfg!(windows) && argument.is_absolute() && !argument.as_os_str().is_ascii();
        let relative = pathdiff::diff_paths(argument, scratch).filter(|_| is_risky);
        match relative.filter(|path| path.as_os_str().is_ascii()) {
            Some(relative) => command.current_dir(scratch).arg(relative),
            None => command.arg(argument),
        };
    }
}

/// What an exit code of Windows tells of a crash, where the program could not say it.
pub(crate) fn meaning_of(status: ExitStatus) -> &'static str {
    match status.code().map(i32::cast_unsigned) {
        Some(0xC000_0005) => "It used memory that is not its own.",
        Some(0xC000_0094) => "It divided by zero.",
        Some(0xC000_00FD) => "It overflowed its stack.",
        _ => "",
    }
}

/// How many checks can run at once, if the two processes of each take all the memory that they may.
pub fn checks_that_fit_in_memory() -> usize {
    let Ok(mut machine) = sysinfo::System::new() else { return 1 };
    machine.refresh_memory();
    (machine.total_memory() / (2 * MEMORY_LIMIT)).max(1) as usize
}

/// The same command, in which a huge allocation fails even if its pages are never touched.
pub(crate) fn with_allocations_capped(command: Command, bytes: u64) -> Command {
    if !cfg!(target_os = "linux") {
        return command;
    }
    // The shell sets the cap before the program starts. It fails only if a lower one is in force.
    let script = format!("ulimit -d {} 2>/dev/null; exec \"$@\"", bytes / 1024);
    behind("/bin/sh".as_ref(), &["-c", &script, "sh"], &command)
}

/// Gives the main thread of a command a deep stack, where the system allows that. `command` is told
/// how many KiB it may use.
pub(crate) fn with_deep_stack(command: impl FnOnce(u64) -> Command) -> Command {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, getrlimit};
        const DEEP: u64 = 32 << 10;
        if getrlimit(Resource::Stack).maximum.is_none_or(|bytes| bytes >= DEEP << 10) {
            let script = format!("ulimit -s {DEEP}; exec \"$@\"");
            return behind("/bin/sh".as_ref(), &["-c", &script, "sh"], &command(DEEP - 2_000));
        }
    }
    // A main thread usually has 8 MiB.
    command(7_000)
}

/// The command that has `program` run another, which follows its own `arguments`.
pub(crate) fn behind(program: &Path, arguments: &[&str], command: &Command) -> Command {
    let mut outer = Command::new(program);
    outer.args(arguments).arg(command.get_program()).args(command.get_args());
    outer.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    outer
}

/// A confined linker may not change any file's permissions, so we do that for it.
pub(crate) fn make_executable(program: &Path) -> std::io::Result<()> {
    #[cfg(unix)]
    std::fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    program.metadata().map(drop)
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::path::Path;
    use std::process::{Command, ExitStatus};

    use process_wrap::std::{ChildWrapper, ProcessGroup};

    pub(crate) const PYTHONS: &[&str] = &["python3"];
    /// The shell's exit codes for a command that it cannot start.
    pub(crate) const NOT_RUNNABLE: &[i32] = &[126, 127];

    /// The file is passed as an argument, so that the shell never reads its name as code.
    pub(crate) fn shell(line: &str, file: Option<&Path>) -> Command {
        let mut command = Command::new("sh");
        match file {
            Some(file) => command.args(["-c", &format!("{line} \"$1\""), "sh"]).arg(file),
            None => command.args(["-c", line]),
        };
        command
    }

    /// Ties a process to its children, so that they can be ended together.
    pub(crate) fn family() -> ProcessGroup {
        ProcessGroup::leader()
    }

    /// How a process has ended, if it has. Its children may live on.
    pub(crate) fn exit_status(family: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
        family.try_wait()
    }

    /// Whether the system will end our children if we are killed.
    pub(crate) fn ends_strays_itself() -> bool {
        false
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::process::CommandExt;
    use std::path::Path;
    use std::process::{Command, ExitStatus};
    use std::sync::LazyLock;

    use process_wrap::std::{ChildWrapper, JobObject};
    use win32job::{ExtendedLimitInfo, Job, JobError};

    /// `python` follows an active environment, but may be a stub that only points to the Store.
    /// Python's installer always adds `py`.
    pub(crate) const PYTHONS: &[&str] = &["python", "py -3", "python3"];
    pub(crate) const NOT_RUNNABLE: &[i32] = &[9009];

    /// The file is passed in a variable, so that `cmd` never reads a `%` in its name as code.
    pub(crate) fn shell(line: &str, file: Option<&Path>) -> Command {
        let argument = if file.is_some() { r#" "%FROGJUMP_FILE%""# } else { "" };
        let mut command = Command::new("cmd");
        // `cmd` does not know the usual escapes. With /S, it takes off the outer quotes and no others.
        // For an unknown command it would exit with 1, so the error level is passed on by hand.
        command.raw_arg(format!(r#"/D /S /C "{line}{argument} & call exit %^errorlevel%""#));
        command.envs(file.map(|file| ("FROGJUMP_FILE", file)));
        command
    }

    pub(crate) fn family() -> JobObject {
        JobObject
    }

    /// The job ends only with its last process, and Microsoft's linker leaves one running.
    pub(crate) fn exit_status(family: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
        family.inner_mut().try_wait()
    }

    /// Puts this process into a job, which later children inherit. When we end in any way, its only
    /// handle is closed, and Windows ends all that is in it.
    pub(crate) fn ends_strays_itself() -> bool {
        static JOB: LazyLock<Result<Job, JobError>> = LazyLock::new(|| {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            job.assign_current_process()?;
            Ok(job)
        });
        JOB.is_ok()
    }
}
