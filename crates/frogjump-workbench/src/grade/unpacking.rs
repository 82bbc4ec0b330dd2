//! Copies one student's files into a folder of their own, which is all that their code may read.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use frogjump_runner::MAX_SOURCE_BYTES;
use tempfile::TempDir;

use super::listing::{self, Content, Item};
use super::skipped::Skipped;
use super::students::HandedIn;

/// These three limits are for one student, and count what is inside their zips too.
const MAX_FILES: usize = 1_000;
const MAX_BYTES: u64 = 64 << 20;
const MAX_ZIP_DEPTH: usize = 3;

pub(super) struct Unpacked {
    pub(super) folder: TempDir,
    pub(super) copies: Vec<CopiedFile>,
    pub(super) skipped: Vec<Skipped>,
    files_seen: usize,
    bytes_read: u64,
}

pub(super) struct CopiedFile {
    /// The original's path in the export.
    pub(super) shown: PathBuf,
    /// Its path among the student's own files.
    pub(super) own_path: PathBuf,
    pub(super) path: PathBuf,
}

impl Unpacked {
    /// A file that cannot be read is skipped. Only passing a limit for the student is an error.
    pub(super) fn new(files: &[HandedIn]) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("frogjump").tempdir()?;
        let mut unpacked =
            Self { folder, copies: Vec::new(), skipped: Vec::new(), files_seen: 0, bytes_read: 0 };
        files.iter().try_for_each(|file| unpacked.add(file, 0))?;
        unpacked.add_aliases(files);
        Ok(unpacked)
    }

    /// `depth` is the number of the student's zips that the file is in.
    fn add(&mut self, file: &HandedIn, depth: usize) -> Result<()> {
        if matches!(file.content, Content::Folder) {
            return Ok(());
        }
        self.files_seen += 1;
        ensure!(self.files_seen <= MAX_FILES, "the work is over the limit of 1,000 files");
        let extension = extension_of(&file.own_path);
        // A notebook holds its outputs too, and they may be pictures.
        let may_be_large = extension == "zip" || extension == "ipynb";
        let limit = if may_be_large { MAX_BYTES } else { MAX_SOURCE_BYTES };
        let bytes = match file.content.read(limit) {
            Ok(bytes) => bytes,
            Err(why) => return self.skip(file, why),
        };
        self.bytes_read += bytes.len() as u64;
        ensure!(self.bytes_read <= MAX_BYTES, "the work is over the limit of 64 MiB");
        if bytes.len() as u64 > limit {
            return self.skip(file, "it is over the limit of 1 MiB");
        }
        if extension == "zip" {
            return self.add_zip(file, &bytes, depth);
        }
        let (path, own_path) = (self.place_of(file), file.own_path.clone());
        match write_new(&path, &bytes) {
            Ok(()) => self.copies.push(CopiedFile { shown: file.shown.clone(), own_path, path }),
            Err(why) => return self.skip(file, why),
        }
        Ok(())
    }

    fn add_zip(&mut self, zip: &HandedIn, bytes: &[u8], depth: usize) -> Result<()> {
        if depth == MAX_ZIP_DEPTH {
            return self.skip(zip, format!("zips are opened only {MAX_ZIP_DEPTH} deep"));
        }
        let mut file = tempfile::tempfile()?;
        file.write_all(bytes)?;
        let items = match listing::of_zip(file) {
            Ok(items) => items,
            Err(why) => return self.skip(zip, why),
        };
        items.into_iter().try_for_each(|Item { path, content }| {
            let (shown, own_path) = (zip.shown.join(&path), zip.own_path.join(path));
            self.add(
                &HandedIn { shown, attempt: zip.attempt.clone(), own_path, alias: None, content },
                depth + 1,
            )
        })
    }

    fn place_of(&self, file: &HandedIn) -> PathBuf {
        self.folder.path().join(&file.attempt).join(&file.own_path)
    }

    /// Gives files their other names. An attempt that lacks a file gets it from another, since some
    /// students hand in one file at a time.
    fn add_aliases(&self, files: &[HandedIn]) {
        let attempts = BTreeSet::from_iter(files.iter().map(|file| &file.attempt));
        for file in files.iter().rev() {
            let original = self.place_of(file);
            let in_attempts =
                attempts.iter().map(|it| self.folder.path().join(it).join(&file.own_path));
            for alias in in_attempts.chain(file.alias.iter().map(|it| original.with_file_name(it)))
            {
                // This fails if the name is taken, and then it is not needed.
                let _ = fs::hard_link(&original, alias);
            }
        }
    }

    fn skip(&mut self, file: &HandedIn, why: impl ToString) -> Result<()> {
        self.skipped.push(Skipped::new(&file.shown, why));
        Ok(())
    }
}

/// A file's extension in small letters, and empty if there is none.
pub fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Writes a file with its folders. One of the student's files never replaces another.
pub(super) fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create_new(path)?.write_all(bytes)
}
