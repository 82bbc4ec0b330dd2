//! Keeps findings about a solution in the user's cache folder, from one command to the next.

use std::hash::Hash;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use crate::neighbours::files_used_by;
use crate::process::Shelf;
use crate::unit::Unit;

const KEPT_FOR: Duration = Duration::from_secs(30 * 60);
/// Confined code can read the folder `frogjump`, and a finding may quote a solution.
const FOLDER: &str = "frogjump-findings";

pub(super) fn remember(unit: &Unit, choices: &str, finding: &str) -> Option<PathBuf> {
    Shelf::named(FOLDER, KEPT_FOR)?.put(key(unit, choices)?, finding).ok()
}

pub(super) fn recall(unit: &Unit, choices: &str) -> Option<String> {
    Shelf::named(FOLDER, KEPT_FOR)?.get(key(unit, choices)?)
}

/// It changes with the code, the files that it uses, the toolchains' path and this program.
fn key(unit: &Unit, choices: &str) -> Option<impl Hash> {
    let saved_at = |path: &PathBuf| fs::metadata(path).and_then(|it| it.modified()).ok();
    let neighbours = Vec::from_iter(files_used_by(&unit.path, &[]).iter().map(saved_at));
    let code = (&unit.path, &unit.text, unit.entry.path("."), neighbours);
    let run = (format!("{:?}", unit.purpose), unit.time_limit, choices);
    let toolchains = ["PATH", "CXX"].map(env::var_os);
    Some((code, run, toolchains, saved_at(&env::current_exe().ok()?)?))
}
