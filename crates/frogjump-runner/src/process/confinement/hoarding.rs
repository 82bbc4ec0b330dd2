//! Watches the two things that a confined process could take without end: disk space and threads.
//!
//! A solution can neither remove a file nor make a folder, so one listing shows all that it wrote.

use std::fs;
use std::path::Path;

const MOST_MEBIBYTES: u64 = 512;
const MOST_FILES: usize = 1_000;
const MOST_THREADS: usize = 1_000;

/// A sentence on the limit that the process has passed, if any. It can write only in `folder`.
pub(crate) fn excess(process_id: u32, folder: &Path) -> Option<String> {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let sizes =
        entries(folder).take(MOST_FILES + 1).map(|file| file.metadata().map_or(0, |it| it.len()));
    let sizes = Vec::from_iter(sizes);
    if sizes.len() > MOST_FILES
        || sizes.iter().map(|size| size >> 10).sum::<u64>() > MOST_MEBIBYTES << 10
    {
        return Some(format!("It wrote over {MOST_MEBIBYTES} MiB or {MOST_FILES} files."));
    }
    let mut threads = entries(format!("/proc/{process_id}/task").as_ref());
    threads.nth(MOST_THREADS).map(|_| format!("It started over {MOST_THREADS} threads."))
}
