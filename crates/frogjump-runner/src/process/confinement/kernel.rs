//! Has Linux enforce the confinement.
//!
//! Landlock binds the thread that asks for it, and every process which that thread starts. So each
//! process is started from a thread that exists only for this, and the judge itself stays free.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{io, panic, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};
use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::system_calls;

/// We ask for all that this version of Landlock can deny. An older kernel denies what it can.
const NEWEST: ABI = ABI::V10;

pub(super) fn shortfall() -> Option<&'static str> {
    let required = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if required().handle_access(AccessFs::ReadFile).is_err() {
        Some(
            "this kernel has no Landlock, or has it turned off, so solutions would have all your rights",
        )
    } else if !system_calls::can_be_filtered() {
        Some(
            "this system takes no seccomp filter from us, so solutions could reach the network and change your files",
        )
    } else {
        None
    }
}

/// Replaces this process by `command`, under the rules for a solution. It returns only if it fails.
pub(super) fn seal_and_run(mut command: Command) -> io::Error {
    // Where no filter can be applied, the user has been told, and has chosen to go on.
    let _ = system_calls::seal();
    command.exec()
}

/// Does `work` on a thread that may read only `readable` and `scratch`, and write only in `writable`.
pub(super) fn restricted<T: Send>(
    readable: &[PathBuf],
    scratch: &Path,
    writable: &Path,
    work: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    // Landlock lets a process debug whatever is bound by the same rules. For a moment that includes
    // our thread, and with it all the judge's memory. This forbids debugging the judge.
    set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    let restrict_and_work = || {
        deny_the_rest(readable, scratch, writable).map_err(io::Error::other)?;
        give_up_privileges()?;
        if system_calls::can_be_filtered() {
            system_calls::confine()?;
        }
        work()
    };
    thread::scope(|scope| scope.spawn(restrict_and_work).join())
        .unwrap_or_else(|reason| panic::resume_unwind(reason))
}

fn deny_the_rest(
    readable: &[PathBuf],
    scratch: &Path,
    writable: &Path,
) -> Result<(), RulesetError> {
    let read = AccessFs::from_read(NEWEST);
    // The judge opens files in the scratch folder too. A symbolic link there could lead it astray,
    // and a named pipe could make it wait for ever, so only plain files and folders may be made.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules([scratch], read))?
        .add_rules(path_beneath_rules([writable, Path::new("/dev/null")], read | write))?
        .restrict_self()
        .map(drop)
}

/// Without this, a solution that root grades could read other processes' secrets in `/proc`.
fn give_up_privileges() -> io::Result<()> {
    let none = CapabilitySet::empty();
    let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
    Ok(set_capabilities(None, sets)?)
}
