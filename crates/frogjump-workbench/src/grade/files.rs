//! Finds the solutions among files and folders, where each file is to have a row.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use frogjump_terms::Language;

use frogjump_lesson::words::escaped;

use super::listing::{self, Content, Item};
use super::skipped::{LINK, NOT_HANDED_IN, NOT_PLAIN, Skipped, tidy};

/// Something that gets a row.
pub(super) struct File {
    pub(super) path: PathBuf,
    /// Why it must not be opened, if so.
    pub(super) refusal: Option<String>,
}

/// The files that are named, and the source files within the folders, each once and in order.
/// What else is in the folders is added to `skipped`.
pub(super) fn find(paths: &[PathBuf], skipped: &mut Vec<Skipped>) -> Result<Vec<File>> {
    let mut files = Vec::new();
    let mut seen = HashSet::new();
    for given in paths {
        let real = fs::canonicalize(given)
            .with_context(|| format!("cannot read {}", escaped(given.display())))?;
        if !given.is_dir() {
            let refusal = (!given.is_file()).then(|| NOT_PLAIN.into());
            files.extend(seen.insert(real).then(|| File { path: tidy(given), refusal }));
            continue;
        }
        for item in listing::of_folder(given) {
            if seen.insert(real.join(&item.path)) {
                files.extend(sort_out(given, item, skipped));
            }
        }
    }
    if files.is_empty() {
        bail!("found no Python, C++, Java, Rust or JavaScript file; --students looks in zips too");
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(files)
}

fn sort_out(folder: &Path, item: Item, skipped: &mut Vec<Skipped>) -> Option<File> {
    let path = tidy(&folder.join(item.path));
    let is_source = Language::of_file(&path).is_some();
    let why = match item.content {
        Content::Folder => return None,
        Content::Clutter => NOT_HANDED_IN,
        Content::Refused(why) if is_source || path.is_dir() => {
            return Some(File { path, refusal: Some(why) });
        }
        _ if is_source => return Some(File { path, refusal: None }),
        _ if path.is_symlink() => LINK,
        _ => "it is not a source file",
    };
    skipped.push(Skipped::new(&path, why));
    None
}
