//! Sorts an export of a learning platform by student.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use frogjump_lesson::words::{escaped, joined};
use frogjump_terms::Language;

use super::layouts::{self, LAYOUTS, Owner};
use super::listing::{self, Content, Item};
use super::outer_folder;
use super::skipped::{Skipped, tidy};

const NOT_IN_CLASS: &str = "it lies outside the class's folder";
const MAX_METADATA_BYTES: u64 = 256 << 20;

pub(super) struct Student {
    pub(super) name: String,
    /// What the platform calls the student, or nothing.
    id: String,
    /// The student's first entry, starting as the user gave the export.
    pub(super) entry: PathBuf,
    pub(super) files: Vec<HandedIn>,
}

/// Something that a student handed in.
pub(super) struct HandedIn {
    /// Its path in the export, starting as the user gave that.
    pub(super) shown: PathBuf,
    /// The folder of its attempt, if the export keeps every attempt.
    pub(super) attempt: PathBuf,
    /// Its path among the student's own files, within that folder.
    pub(super) own_path: PathBuf,
    /// Another name by which the student's code may know it.
    pub(super) alias: Option<String>,
    pub(super) content: Content,
}

/// The students in a folder or a zip in the order of their names, and where and how they were found.
pub(super) fn find(
    export: &Path,
    is_output: &dyn Fn(&Path) -> bool,
    skipped: &mut Vec<Skipped>,
) -> Result<(Vec<Student>, String)> {
    let mut items = list(export).with_context(|| {
        format!("cannot read {} as a folder or a zip", escaped(export.display()))
    })?;
    items.retain(|item| !item.path.iter().take(1).any(|entry| is_output(&export.join(entry))));
    let inner = outer_folder::find(export, &items)?;
    let root = PathBuf::from_iter(export.join(&inner).components());
    let mut entries = BTreeMap::<String, Vec<Item>>::new();
    for item in items.into_iter().filter(|item| !inner.starts_with(&item.path)) {
        let path = item.path.strip_prefix(&inner).unwrap_or(Path::new("..")).to_owned();
        let entry = path.iter().next().unwrap_or_default().to_string_lossy().into_owned();
        if entry != ".." && !(path == Path::new(&entry) && matches!(item.content, Content::Clutter))
        {
            entries.entry(entry).or_default().push(Item { path, ..item });
            continue;
        }
        let why = item.content.read(0).err().map_or(NOT_IN_CLASS.into(), |why| why.to_string());
        skipped.push(Skipped::new(&export.join(&item.path), why));
    }
    let (mut owners, platforms) = owners(&mut entries);

    let mut students = BTreeMap::new();
    for (entry, items) in entries {
        refuse_a_class_within(&root.join(&entry), &items)?;
        let Owner { name, id, attempt, file, renamed_to } =
            owners.remove(&entry).unwrap_or_else(|| plain_owner(&entry, &items));
        // What is left of a name may be a bare extension, or dots that would lead to another folder.
        let file = if file.starts_with('.') || file.is_empty() && is_file(&items) {
            &entry
        } else {
            &file
        };
        // A second copy of a Java file would define its classes again.
        let alias = renamed_to.filter(|it| Language::of_file(it.as_ref()) != Some(Language::Java));
        let student = students
            .entry((name.to_lowercase(), name.clone(), id.len(), id.clone()))
            .or_insert_with(|| Student {
                name,
                id,
                entry: tidy(&root.join(&entry)),
                files: Vec::new(),
            });
        student.files.extend(items.into_iter().map(|Item { path, content }| HandedIn {
            shown: tidy(&root.join(&path)),
            attempt: attempt.clone().into(),
            own_path: Path::new(file).iter().chain(path.iter().skip(1)).collect(),
            alias: alias.clone(),
            content,
        }));
    }
    let root = escaped(root.display());
    ensure!(!students.is_empty(), "found no student in {root}");
    let layout = match platforms[..] {
        [] => "with a folder or a file for each".into(),
        _ => format!("laid out as by {}", joined(platforms, " and ")),
    };
    Ok((students.into_values().collect(), format!("{root}, {layout}")))
}

fn list(export: &Path) -> Result<Vec<Item>> {
    if export.metadata()?.is_dir() {
        return Ok(listing::of_folder(export));
    }
    ensure!(export.is_file(), "it is not a plain file");
    listing::of_zip(File::open(export)?)
}

/// The owner of each entry that a platform has named, and those platforms. Their extras are removed.
fn owners(
    entries: &mut BTreeMap<String, Vec<Item>>,
) -> (HashMap<String, Owner>, Vec<&'static str>) {
    let mut by_layout = BTreeMap::<usize, (Vec<String>, Vec<Owner>)>::new();
    for entry in entries.keys() {
        if let Some((layout, owner)) = layouts::read(entry) {
            by_layout.entry(layout).or_default().extend([(entry.clone(), owner)]);
        }
    }
    let platforms = by_layout.keys().map(|&layout| LAYOUTS[layout].platform).collect();
    let mut all = HashMap::new();
    for (layout, (names, mut owners)) in by_layout {
        let extras =
            LAYOUTS[layout].extras.iter().filter_map(|name| entries.remove(*name)).flatten();
        let text = Vec::from_iter(
            extras.flat_map(|it| it.content.read(MAX_METADATA_BYTES).unwrap_or_default()),
        );
        (LAYOUTS[layout].refine)(&mut owners, &String::from_utf8_lossy(&text));
        all.extend(names.into_iter().zip(owners));
    }
    (all, platforms)
}

/// Without a platform, a student is the name of a folder, or that of a file without its extension.
fn plain_owner(entry: &str, items: &[Item]) -> Owner {
    let stem = Path::new(entry).file_stem().filter(|_| is_file(items));
    let name = stem.map_or(entry.into(), |stem| stem.to_string_lossy().into_owned());
    Owner { name, file: entry.into(), ..Owner::default() }
}

/// Whether the items of an entry are just one file.
fn is_file(items: &[Item]) -> bool {
    matches!(items, [only] if only.path.iter().count() == 1 && !matches!(only.content, Content::Folder))
}

/// Two exports side by side would otherwise pass for two students.
fn refuse_a_class_within(entry: &Path, items: &[Item]) -> Result<()> {
    let parts = items.iter().flat_map(|item| item.path.iter().skip(1));
    let owners = parts.filter_map(|part| layouts::read(&part.to_string_lossy()));
    let students = BTreeSet::from_iter(owners.map(|(_, owner)| (owner.name, owner.id)));
    ensure!(
        students.len() < 2,
        "{} holds the work of several students; unpack the export, and name each class's own folder",
        escaped(entry.display())
    );
    Ok(())
}

/// Adds the id to each name that is not one student's alone or, if that does not help, the entry.
pub(super) fn tell_namesakes_apart(students: &mut [Student]) {
    let additions: [fn(&Student) -> String; 2] =
        [|it| it.id.clone(), |it| it.entry.display().to_string()];
    for addition in additions {
        let mut counts = HashMap::<String, usize>::new();
        students.iter().for_each(|it| *counts.entry(it.name.to_lowercase()).or_default() += 1);
        for student in students.iter_mut().filter(|it| !addition(it).is_empty()) {
            if counts[&student.name.to_lowercase()] > 1 {
                student.name = format!("{} ({})", student.name, addition(student));
            }
        }
    }
}
