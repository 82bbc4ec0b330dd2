//! Lists what is in a folder or in a zip, in one form. Nothing is unpacked here.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, ensure};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::skipped::{LINK, NOT_HANDED_IN, NOT_PLAIN, is_clutter};

const MAX_ZIP_ENTRIES: usize = 100_000;

/// Something in a folder or a zip.
pub(super) struct Item {
    /// Its path from there.
    pub(super) path: PathBuf,
    pub(super) content: Content,
}

pub(super) enum Content {
    Folder,
    OnDisk(PathBuf),
    InZip(Arc<Mutex<ZipArchive<File>>>, usize),
    /// It is hidden or a tool made it, so nobody handed it in.
    Clutter,
    /// It must not be opened, for this reason.
    Refused(String),
}

impl Content {
    /// Reads it up to `limit` bytes and one more, whatever size a zip claims for it.
    pub(super) fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Self::OnDisk(path) => File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?,
            Self::InZip(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                archive.by_index(*index)?.take(limit + 1).read_to_end(&mut bytes)?
            }
            Self::Folder => return Err(io::ErrorKind::IsADirectory.into()),
            Self::Clutter => return Err(io::Error::other(NOT_HANDED_IN)),
            Self::Refused(why) => return Err(io::Error::other(why.clone())),
        };
        Ok(bytes)
    }
}

/// Everything below `folder`, in order, except what is inside clutter.
pub(super) fn of_folder(folder: &Path) -> Vec<Item> {
    let mut items = Vec::new();
    let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let path = match &entry {
            Ok(entry) => entry.path(),
            Err(error) => error.path().unwrap_or(folder),
        };
        let content = match entry.as_ref().map(|entry| entry.file_type()) {
            Err(error) => Content::Refused(error.to_string()),
            Ok(kind) if is_clutter(path, Path::exists) => {
                if kind.is_dir() {
                    walk.skip_current_dir();
                }
                Content::Clutter
            }
            // Whoever handed in a link chose its target, which may be anyone's file.
            Ok(kind) if kind.is_symlink() => Content::Refused(LINK.into()),
            Ok(kind) if kind.is_dir() => Content::Folder,
            Ok(kind) if kind.is_file() => Content::OnDisk(path.into()),
            Ok(_) => Content::Refused(NOT_PLAIN.into()),
        };
        items.push(Item { path: path.strip_prefix(folder).unwrap_or(path).into(), content });
    }
    items
}

/// Likewise for a zip.
pub(super) fn of_zip(file: File) -> Result<Vec<Item>> {
    let archive = ZipArchive::new(file)?;
    ensure!(archive.len() <= MAX_ZIP_ENTRIES, "it is over the limit of 100,000 entries");
    let shared = Arc::new(Mutex::new(archive));
    let mut archive = shared.lock().unwrap_or_else(PoisonError::into_inner);
    let mut items = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // The format says code page 437 unless a flag is set, but macOS writes UTF-8 without it.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => entry.name()?.replace('\\', "/"),
        };
        let path = PathBuf::from_iter(name.split('/').filter(|part| !["", "."].contains(part)));
        let content = if !path.components().all(|part| matches!(part, Component::Normal(_))) {
            Content::Refused("its path leads out of the archive".into())
        } else if entry.is_symlink() {
            Content::Refused("it is a link".into())
        } else if name.ends_with('/') {
            Content::Folder
        } else {
            Content::InZip(Arc::clone(&shared), index)
        };
        items.push(Item { path, content });
    }
    items.retain(|item| !item.path.as_os_str().is_empty());
    items.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(with_clutter_folded(items))
}

/// Puts one item in place of all that a hidden folder or a tool's folder holds.
fn with_clutter_folded(mut items: Vec<Item>) -> Vec<Item> {
    let paths: HashSet<PathBuf> = items.iter().map(|item| item.path.clone()).collect();
    let is_clutter = |path: &&Path| is_clutter(path, |other| paths.contains(other));
    for item in &mut items {
        if let Some(outermost) = item.path.ancestors().filter(is_clutter).last() {
            *item = Item { path: outermost.into(), content: Content::Clutter };
        }
    }
    items.dedup_by(|a, b| matches!(a.content, Content::Clutter) && a.path == b.path);
    items
}
