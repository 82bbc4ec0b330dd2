//! Keeps findings about a solution in the user's cache folder, from one command to the next.

use std::collections::HashSet;
use std::hash::Hash;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use crate::process::Shelf;
use crate::unit::Unit;

/// An updated toolchain or library goes unnoticed, so a finding is not trusted for long.
const KEPT_FOR: Duration = Duration::from_secs(30 * 60);
/// Confined code can read the folder `frogjump`, and a finding may quote a solution.
const FOLDER: &str = "frogjump-findings";

pub(super) fn remember(unit: &Unit, choices: &str, finding: &str) -> Option<PathBuf> {
    Shelf::named(FOLDER, KEPT_FOR)?.put(key(unit, choices)?, finding).ok()
}

pub(super) fn recall(unit: &Unit, choices: &str) -> Option<String> {
    Shelf::named(FOLDER, KEPT_FOR)?.get(key(unit, choices)?)
}

/// It changes with the code, the toolchains' path and this program.
fn key(unit: &Unit, choices: &str) -> Option<impl Hash> {
    if may_use_other_files(unit) {
        return None;
    }
    let code = (&unit.path, &unit.text, unit.entry.path("."));
    let run = (format!("{:?}", unit.purpose), unit.time_limit, choices);
    let toolchains = ["PATH", "CXX"].map(env::var_os);
    let program = env::current_exe().and_then(fs::metadata).and_then(|it| it.modified()).ok()?;
    Some((code, run, toolchains, program))
}

/// Whether the code names a file or folder beside it, or may reach into another folder.
fn may_use_other_files(unit: &Unit) -> bool {
    if unit.path.is_relative() {
        return false;
    }
    let is_between_words = |c: char| !c.is_alphanumeric() && c != '_';
    let words: HashSet<&str> = unit.text.split(is_between_words).collect();
    let is_named = |other: &fs::DirEntry| {
        let name = other.file_name().to_string_lossy().into_owned();
        let first_word = name.split(is_between_words).next().unwrap_or_default();
        other.path() != unit.path && !first_word.is_empty() && words.contains(first_word)
    };
    ["../", "..\\", "package ", "sys.path"].iter().any(|sign| unit.text.contains(sign))
        || fs::read_dir(unit.folder())
            .map_or(true, |folder| folder.flatten().any(|it| is_named(&it)))
}
