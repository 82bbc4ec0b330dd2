//! What `grade` passes over, and why.

use std::fmt;
use std::path::{Path, PathBuf};

use frogjump_lesson::words::escaped;
use serde::Serialize;

use super::layouts;

/// Folders that tools make, and in which nobody hands in a solution.
const TOOLS_FOLDERS: [&str; 3] = ["node_modules", "__pycache__", "__MACOSX"];
/// What a Python environment adds to the folder with its `pyvenv.cfg`, which may hold a solution too.
const ENVIRONMENT: [&str; 7] = ["pyvenv.cfg", "bin", "lib", "lib64", "include", "scripts", "share"];

pub(super) const NOT_HANDED_IN: &str = "it is hidden, or a tool made it";
pub(super) const LINK: &str = "it is a link, which is followed only if you name it yourself";
/// Opening a named pipe could take for ever.
pub(super) const NOT_PLAIN: &str = "it is not a plain file";

/// A file or a folder that was not judged.
#[derive(Clone, Serialize)]
pub struct Skipped {
    pub(super) file: String,
    pub(super) why: String,
}

impl Skipped {
    pub(super) fn new(path: &Path, why: impl ToString) -> Self {
        Self { file: tidy(path).display().to_string(), why: why.to_string() }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", escaped(&self.file), self.why)
    }
}

/// The path without a leading `./`.
pub(super) fn tidy(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).into()
}

/// Whether a file or a folder is hidden, or made by a tool. `exists` is asked about others near it.
pub(super) fn is_clutter(path: &Path, exists: impl Fn(&Path) -> bool) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // On a platform, a student who has only one name may have a dot for the other.
    let is_hidden =
        name.starts_with("._") || name.starts_with('.') && layouts::read(&name).is_none();
    is_hidden
        || TOOLS_FOLDERS.contains(&&*name)
        || name == "target" && exists(&path.join("CACHEDIR.TAG"))
        || ENVIRONMENT.contains(&&*name.to_lowercase())
            && exists(&path.with_file_name("pyvenv.cfg"))
}
