//! All the code in frogjump that depends on the operating system.

use std::process::Command;

pub(crate) use system::{NOT_RUNNABLE, PYTHON, isolate, kill_group, shell};

/// The same command, in which a huge allocation fails even if its pages are never touched.
pub(crate) fn with_allocations_capped(command: Command, bytes: u64) -> Command {
    if !cfg!(target_os = "linux") {
        return command;
    }
    // The shell sets the cap before the program starts. It fails only if a lower one is in force.
    let script = format!("ulimit -d {} 2>/dev/null; exec \"$@\"", bytes / 1024);
    let mut capped = Command::new("/bin/sh");
    capped.args(["-c", &script, "sh"]).arg(command.get_program()).args(command.get_args());
    capped.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    capped
}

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
