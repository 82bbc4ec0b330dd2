//! Tells a folder that was put around a class from the folder of a class's only student.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use frogjump_judge::PROBLEMS;
use frogjump_lesson::words::escaped;
use frogjump_runner::MAX_SOURCE_BYTES;
use frogjump_terms::Language;

use super::choosing::has_test_name;
use super::layouts;
use super::listing::{Content, Item};
use super::unpacking::extension_of;

/// A folder of one of these names is a part of one project, and no student.
const PROJECT_FOLDERS: [&str; 9] =
    ["src", "test", "tests", "lib", "include", "docs", "bin", "build", "out"];

/// The path within the export of the folder whose entries are the students.
pub(super) fn find(export: &Path, items: &[Item]) -> Result<PathBuf> {
    let mut folder = PathBuf::new();
    loop {
        let entries = entries_with_work(&folder, items);
        let has_platform_name =
            entries.keys().any(|name| layouts::read(&name.to_string_lossy()).is_some());
        let is_named_like_zip = export.is_file() && export.file_stem() == Some(folder.as_os_str());
        match Vec::from_iter(&entries)[..] {
            _ if has_platform_name => return Ok(folder),
            [(only, None)] => folder.push(only),
            [] | [_] if !is_named_like_zip => return Ok(PathBuf::new()),
            _ if is_named_like_zip || folder.as_os_str().is_empty() => return Ok(folder),
            _ if holds_a_class(&export.join(&folder), &entries)? => return Ok(folder),
            _ => return Ok(PathBuf::new()),
        }
    }
}

/// The entries of a folder that may hold a solution. A file is given with its item, and a folder without.
fn entries_with_work<'a>(
    folder: &Path,
    items: &'a [Item],
) -> BTreeMap<&'a OsStr, Option<&'a Item>> {
    let entry = |item: &'a Item| {
        let mut parts = item.path.strip_prefix(folder).ok()?.iter();
        let name = parts.next()?;
        let is_work = Language::of_file(&item.path).is_some()
            || ["zip", "ipynb"].contains(&&*extension_of(&item.path));
        match item.content {
            _ if name == ".." => None,
            _ if parts.next().is_some() => Some((name, None)),
            Content::Folder => Some((name, None)),
            Content::Clutter => None,
            _ => (is_work || layouts::read(&name.to_string_lossy()).is_some())
                .then_some((name, Some(item))),
        }
    };
    items.iter().filter_map(entry).collect()
}

/// Whether the several `entries` of an export's only folder are students.
fn holds_a_class(folder: &Path, entries: &BTreeMap<&OsStr, Option<&Item>>) -> Result<bool> {
    let is_own_folder = |(name, file): (&&OsStr, &Option<&Item>)| match file {
        Some(file) => extension_of(&file.path) == "zip",
        None => !PROJECT_FOLDERS.iter().any(|it| name.eq_ignore_ascii_case(it)),
    };
    let folders = entries.iter().filter(|&entry| is_own_folder(entry)).count();
    if folders == entries.len() {
        return Ok(true);
    }
    let names_a_function = |file: &&&Item| {
        let bytes = file.content.read(MAX_SOURCE_BYTES).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let words = || text.split(|c: char| !c.is_alphanumeric() && c != '_');
        !has_test_name(&file.path)
            && PROBLEMS
                .iter()
                .flat_map(|it| it.signature().names)
                .any(|name| words().any(|word| word == *name))
    };
    let stems = BTreeSet::from_iter(
        entries.values().flatten().filter(names_a_function).map(|it| it.path.file_stem()),
    );
    if folders + stems.len() < 2 {
        return Ok(false);
    }
    bail!(
        "cannot tell whether {} holds a class or one student's files\n\
         If it holds the class, grade that folder itself, unpacked. If it is one student's, leave out --students.",
        escaped(folder.display())
    )
}
