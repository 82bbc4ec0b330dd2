//! Has Linux refuse what Landlock does not cover, with seccomp filters.
//!
//! A filter binds the thread that applies it, and every process that the thread starts.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::{env, io, process, thread};

use libc::*;
use seccompiler::SeccompCmpOp::{self, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// On x86-64, a system call can also be made with this bit added to its number.
const X32_BIT: i64 = 0x4000_0000;
/// `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, which are newer than the libc crate.
const NEW_METADATA_CALLS: [i64; 4] = [452, 463, 466, 469];
/// Newer processors have only the calls whose names end in `at`, and no `fork`.
#[cfg(target_arch = "x86_64")]
const OLD_METADATA_CALLS: &[i64] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_METADATA_CALLS: &[i64] = &[];
/// The `ioctl` requests that set a file's flags, such as "immutable".
const FLAG_REQUESTS: [u64; 2] = [0x4008_6602, 0x401c_5820];

/// The index of an argument, how it is compared, and with what.
type Condition = (u8, SeccompCmpOp, u64);
/// A system call, which is refused always or only on a condition.
type Ban = (i64, Option<Condition>);

/// Whether this kernel and this processor take a filter. It is tried on a thread that then ends.
pub(super) fn can_be_filtered() -> bool {
    static WORKS: LazyLock<bool> =
        LazyLock::new(|| thread::spawn(|| confine().is_ok()).join().unwrap_or(false));
    *WORKS
}

/// The rules for compilers and solutions alike: no socket, and no change to a file's metadata.
pub(super) fn confine() -> io::Result<()> {
    let metadata =
        [SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate];
    let attributes = [
        SYS_setxattr,
        SYS_lsetxattr,
        SYS_fsetxattr,
        SYS_removexattr,
        SYS_lremovexattr,
        SYS_fremovexattr,
    ];
    // An io_uring does any of these without a system call of its own.
    let network = [SYS_socket, SYS_connect, SYS_bind, SYS_io_uring_setup];
    let mut bans = always(
        &[&metadata, &attributes[..], &NEW_METADATA_CALLS, OLD_METADATA_CALLS, &network].concat(),
    );
    bans.extend(FLAG_REQUESTS.map(|request| (SYS_ioctl, Some((1, SeccompCmpOp::Eq, request)))));
    // Runtimes use a pair of stream sockets as a pipe. A datagram socket could send to any name.
    bans.extend(
        [SOCK_DGRAM, SOCK_RAW].map(|kind| (SYS_socketpair, Some((1, MaskedEq(0xf), kind as u64)))),
    );
    // Before Linux 6.2, Landlock lets a file that is opened for reading be emptied.
    bans.extend(opening(O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));
    apply(&bans, EACCES)?;
    // These take their flags in a structure, which a filter cannot read. libc then uses the older calls.
    apply(&always(&[SYS_openat2, SYS_clone3]), ENOSYS)
}

/// The further rules for a solution: no other process, and no storage that its folder does not show.
pub(super) fn seal() -> io::Result<()> {
    let storage =
        [SYS_fallocate, SYS_memfd_create, SYS_shmget, SYS_unlinkat, SYS_mkdirat, SYS_renameat2];
    let signals = [SYS_tkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_pidfd_send_signal];
    let mut bans = always(&[&storage[..], &signals].concat());
    #[cfg(target_arch = "x86_64")]
    bans.extend(always(&[SYS_fork, SYS_vfork, SYS_unlink, SYS_mkdir, SYS_rename, SYS_renameat]));
    #[cfg(target_arch = "aarch64")]
    bans.extend(always(&[38])); // `renameat`
    bans.push((SYS_clone, Some((0, MaskedEq(CLONE_THREAD as u64), 0))));
    bans.extend([SYS_kill, SYS_tgkill].map(|call| (call, Some((0, Ne, process::id().into())))));
    bans.extend(opening(O_TMPFILE, O_TMPFILE));
    apply(&bans, EACCES)
}

fn always(calls: &[i64]) -> Vec<Ban> {
    calls.iter().map(|&call| (call, None)).collect()
}

/// Bans opening a file with these `flags` among those of the `mask`.
fn opening(mask: c_int, flags: c_int) -> Vec<Ban> {
    let ban = |call, argument| (call, Some((argument, MaskedEq(mask as u64), flags as u64)));
    vec![
        ban(SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        ban(SYS_open, 1),
    ]
}

fn apply(bans: &[Ban], error: c_int) -> io::Result<()> {
    let filter = compile(bans, error).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

fn compile(bans: &[Ban], error: c_int) -> Result<BpfProgram, seccompiler::BackendError> {
    let mut rules = BTreeMap::<i64, Vec<SeccompRule>>::new();
    for (call, condition) in bans {
        // A call with no rule is always refused.
        rules.entry(X32_BIT | call).or_default();
        let of_call = rules.entry(*call).or_default();
        if let Some((argument, comparison, value)) = condition.clone() {
            let condition =
                SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
            of_call.push(SeccompRule::new(vec![condition])?);
        }
    }
    let refusal = SeccompAction::Errno(error as u32);
    SeccompFilter::new(rules, SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?
        .try_into()
}
