//! All the code in frogjump that depends on the operating system.

pub(crate) use system::{NOT_RUNNABLE, PYTHON, isolate, kill_group, shell};

/// Makes a huge allocation fail even if its pages are never touched.
#[cfg(target_os = "linux")]
pub(crate) fn cap_allocations(child: &std::process::Child, bytes: u64) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let limit = Rlimit { current: Some(bytes), maximum: Some(bytes) };
    if rustix::process::getrlimit(Resource::Data).current.is_none_or(|ours| ours > bytes) {
        // This fails only if the child has already ended.
        let _ = prlimit(Some(Pid::from_child(child)), Resource::Data, limit);
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn cap_allocations(_: &std::process::Child, _: u64) {}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Signal, kill_process_group};

    pub(crate) const PYTHON: &str = "python3";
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

    pub(crate) fn isolate(command: &mut Command) {
        command.process_group(0);
    }

    pub(crate) fn kill_group(leader: &Child) {
        // This fails only if the group is already gone.
        let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
    }
}

/// There are no process groups here; the workshop ends strays when it closes.
#[cfg(not(unix))]
mod system {
    use std::path::Path;
    use std::process::{Child, Command};

    pub(crate) const PYTHON: &str = "python";
    pub(crate) const NOT_RUNNABLE: &[i32] = &[9009];

    pub(crate) fn shell(line: &str, file: Option<&Path>) -> Command {
        let mut command = Command::new("cmd");
        command.args(["/C", line]).args(file);
        command
    }

    pub(crate) fn isolate(_: &mut Command) {}

    pub(crate) fn kill_group(_: &Child) {}
}
