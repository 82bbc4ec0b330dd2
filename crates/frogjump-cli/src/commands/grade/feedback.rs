//! The folder of `--feedback`, with a page for each row.
//!
//! A page ends with a checksum of itself. Only such a page is ever replaced, so neither a submission
//! nor a page that the teacher has added to can be lost.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use frogjump_lesson::words::counted;
use frogjump_report::class;
use frogjump_workbench::grade::Row;

use crate::output;
use crate::report::{self, escaped, is_hidden};

/// This keeps a name within every system's limit, even at four bytes a letter.
const LONGEST_NAME: usize = 60;

/// The path of each row's page. It fails if one is taken by anything but a page of ours.
pub(super) fn places(names: &[String], folder: &Path) -> Result<Vec<PathBuf>> {
    let mut taken = HashSet::new();
    let paths = Vec::from_iter(names.iter().map(|name| folder.join(file_name(name, &mut taken))));
    for path in paths.iter().filter(|path| path.symlink_metadata().is_ok()) {
        ensure!(
            is_our_page(path),
            "cannot write {}: it is not a page as frogjump wrote it; give --feedback a new folder",
            escaped(path.display())
        );
    }
    Ok(paths)
}

pub(super) fn write(rows: &[Row], folder: &Path, hint_level: usize) -> Result<()> {
    let names = Vec::from_iter(rows.iter().map(Row::name));
    for (row, path) in rows.iter().zip(places(&names, folder)?) {
        let page = class::feedback(&row.work(), row.code.as_ref(), hint_level);
        output::save(&path, |out| write!(out, "{page}{}", signature(page.as_bytes())))?;
    }
    report::note(&format!(
        "wrote {} to {}",
        counted(rows.len(), "page"),
        escaped(folder.display())
    ));
    Ok(())
}

fn signature(page: &[u8]) -> String {
    format!("<!-- frogjump {:08x} -->", crc32fast::hash(page))
}

pub(super) fn is_our_page(path: &Path) -> bool {
    let is_plain_page = path.extension() == Some("html".as_ref())
        && path.symlink_metadata().is_ok_and(|it| it.is_file());
    let bytes = is_plain_page.then(|| fs::read(path).ok()).flatten().unwrap_or_default();
    let (page, end) = bytes.split_at(bytes.len().saturating_sub(signature(&[]).len()));
    end == signature(page).as_bytes()
}

/// A name that any system allows, and that is not `taken` even where capitals do not count.
fn file_name(name: &str, taken: &mut HashSet<String>) -> String {
    let is_forbidden = |letter: char| r#"/\:*?"<>|"#.contains(letter) || is_hidden(letter);
    let letters = Vec::from_iter(name.replace(is_forbidden, "_").chars());
    let end = String::from_iter(&letters[letters.len().saturating_sub(LONGEST_NAME)..]);
    let stem = end.trim_start_matches(['.', '_']);
    let suffixes = [String::new()].into_iter().chain((2..).map(|number| format!(" ({number})")));
    let mut names = suffixes.map(|suffix| format!("{stem}{suffix}.html"));
    names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers never end")
}
