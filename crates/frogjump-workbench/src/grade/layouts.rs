//! How the learning platforms name what their students hand in.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;
use yaml_rust2::{Yaml, YamlLoader};

/// One platform's names for the entries of an export.
pub(super) struct Layout {
    pub(super) platform: &'static str,
    /// Its groups are the fields of an [`Owner`].
    pattern: &'static str,
    /// The platform's own files, which are nobody's work.
    pub(super) extras: &'static [&'static str],
    /// Corrects what the pattern has read. It is given the whole class, and the text of the extras.
    pub(super) refine: fn(&mut [Owner], &str),
}

/// Whose an entry is. Entries with the same name and id are one student's.
#[derive(Clone, Default)]
pub(super) struct Owner {
    pub(super) name: String,
    pub(super) id: String,
    /// When it was handed in, if the export keeps every attempt.
    pub(super) attempt: String,
    /// The name that the student gave the file. It is empty for a folder.
    pub(super) file: String,
    /// The name that the platform gave it in place of that, if it did.
    pub(super) renamed_to: Option<String>,
}

pub(super) const LAYOUTS: [Layout; 5] = [
    // From `mod/assign/classes/downloader.php` in Moodle. The default group has no id.
    Layout {
        platform: "Moodle",
        pattern: r"^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>.*)$",
        extras: &[],
        refine: |_, _| {},
    },
    // The word for an attempt is in the teacher's language.
    Layout {
        platform: "Blackboard",
        pattern: r"^(?<id>.+_.+)_[^_]+_(?<attempt>\d{4}(?:-\d\d){5})_?(?<file>.*)$",
        extras: &[],
        refine: drop_assignments_title,
    },
    // The date is in the teacher's format, but it always has a year and never ` -`.
    Layout {
        platform: "Brightspace",
        pattern: r"^(?<id>\d+)-\d+ - (?<name>.+?) - (?<attempt>(?:[^ ]| [^-])* ?\d{4}(?:[^ ]| [^-])*)(?: - (?<file>.+))?$",
        extras: &["index.html"],
        refine: |_, _| {},
    },
    // From `lib/content_zipper.rb` in Canvas. An anonymous student has no name, and a text no number.
    Layout {
        platform: "Canvas",
        pattern: r"^(?:(?<name>[^ .]+?)_)??(?:LATE_)?(?<id>\d+|anon_[A-Za-z0-9]{5})_(?:\d{3,}_(?<file>.+)|(?:text|link)\.html)$",
        extras: &[],
        refine: undo_renaming,
    },
    Layout {
        platform: "Gradescope",
        pattern: r"^(?<name>submission_(?<id>\d+))$",
        extras: &["submission_metadata.yml"],
        refine: name_submitters,
    },
];

/// The index of the layout that an entry is named in, and its owner.
pub(super) fn read(entry: &str) -> Option<(usize, Owner)> {
    static PATTERNS: LazyLock<[Regex; 5]> =
        LazyLock::new(|| LAYOUTS.map(|it| Regex::new(it.pattern).expect("the pattern is valid")));
    let (layout, found) =
        (0..).zip(&*PATTERNS).find_map(|(index, it)| Some((index, it.captures(entry)?)))?;
    let [name, id, attempt, file] = ["name", "id", "attempt", "file"]
        .map(|group| found.name(group).map_or("", |it| it.as_str()).to_owned());
    let name = if name.is_empty() { id.clone() } else { name };
    Some((layout, Owner { name, id, attempt, file, renamed_to: None }))
}

/// Blackboard joins the assignment's title and the user name by `_`, and either may hold `_` too.
/// So a later word belongs to the title if every entry has it, and it looks like no user name.
fn drop_assignments_title(owners: &mut [Owner], _: &str) {
    let Some(first) = owners.first().map(|owner| owner.id.clone()) else { return };
    let words = Vec::from_iter(first.split('_'));
    let is_in_title = |&index: &usize| {
        let start = format!("{}_", words[..=index].join("_"));
        let is_like_a_title = words[index].contains(|c: char| c == ' ' || c.is_uppercase())
            || words[index].parse::<u32>().is_ok();
        is_like_a_title && owners.iter().all(|owner| owner.id.starts_with(&start))
    };
    let title_words = 1 + (1..words.len()).take_while(is_in_title).count();
    for owner in owners {
        owner.name = owner.id.splitn(title_words + 1, '_').last().unwrap_or_default().into();
    }
}

/// Canvas makes `helper.py` into `helper-1.py` if the student has ever sent a file of that name.
fn undo_renaming(owners: &mut [Owner], _: &str) {
    let number = Regex::new(r"(?:-\d+)+(\.\w+)$").expect("the pattern is valid");
    let first_name =
        |owner: &Owner| (owner.id.clone(), number.replace(&owner.file, "$1").into_owned());
    let mut counts = HashMap::<_, usize>::new();
    owners.iter().for_each(|owner| *counts.entry(first_name(owner)).or_default() += 1);
    for owner in owners {
        let (id, file) = first_name(owner);
        if file != owner.file && counts[&(id, file.clone())] == 1 {
            owner.renamed_to = Some(std::mem::replace(&mut owner.file, file));
        }
    }
}

/// Gradescope lists the submitters of each folder in a YAML file, whose keys are Ruby's symbols.
fn name_submitters(owners: &mut [Owner], metadata: &str) {
    let Some(metadata) = YamlLoader::load_from_str(metadata).ok().and_then(|mut it| it.pop())
    else {
        return;
    };
    for owner in owners {
        let submitters = metadata[&*owner.name][":submitters"].as_vec().into_iter().flatten();
        let names = Vec::from_iter(submitters.map(|it| &it[":name"]).filter_map(Yaml::as_str));
        if !names.is_empty() {
            owner.name = names.join(" & ");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each entry, and its owner as `name|id|attempt|file`.
    #[track_caller]
    fn assert_read(platform: &str, extras: &str, entries: &[(&str, &str)]) {
        let (layouts, mut owners): (Vec<_>, Vec<_>) =
            entries.iter().map(|(entry, _)| read(entry).unwrap()).unzip();
        assert!(layouts.iter().all(|&layout| LAYOUTS[layout].platform == platform));
        (LAYOUTS[layouts[0]].refine)(&mut owners, extras);
        for (Owner { name, id, attempt, file, .. }, (_, wanted)) in owners.iter().zip(entries) {
            assert_eq!(format!("{name}|{id}|{attempt}|{file}"), *wanted);
        }
    }

    #[test]
    fn moodle() {
        assert_read(
            "Moodle",
            "",
            &[
                ("Student Ä_123_assignsubmission_file", "Student Ä|123||"),
                ("a_b_123_assignsubmission_file_", "a_b|123||"),
                ("A_123_assignsubmission_file_my_frog.h", "A|123||my_frog.h"),
                ("Default group_assignsubmission_file", "Default group|||"),
            ],
        );
    }

    #[test]
    fn blackboard() {
        assert_read(
            "Blackboard",
            "",
            &[
                (
                    "HW_3_aa_student_attempt_2026-01-02-03-04-05_my_frog.py",
                    "aa_student|HW_3_aa_student|2026-01-02-03-04-05|my_frog.py",
                ),
                (
                    "HW_3_s17_Tentative_2026-01-02-03-04-05.txt",
                    "s17|HW_3_s17|2026-01-02-03-04-05|.txt",
                ),
            ],
        );
    }

    #[test]
    fn brightspace() {
        assert_read(
            "Brightspace",
            "",
            &[
                ("397-25 - Student A - Sep 24, 2026 926 PM", "Student A|397|Sep 24, 2026 926 PM|"),
                (
                    "398-25 - Group 1 - B - 2026-09-24 2126 - frog - 2026.py",
                    "Group 1 - B|398|2026-09-24 2126|frog - 2026.py",
                ),
            ],
        );
    }

    #[test]
    fn canvas() {
        assert_read(
            "Canvas",
            "",
            &[
                ("studenta_LATE_4711_908070_helper-1.py", "studenta|4711||helper.py"),
                ("group1_4712_908072_a-1.py", "group1|4712||a-1.py"),
                ("group1_4712_908073_a-2.py", "group1|4712||a-2.py"),
                ("LATE_anon_aB3x9_908074_frog.py", "anon_aB3x9|anon_aB3x9||frog.py"),
                ("studentb_4713_text.html", "studentb|4713||"),
            ],
        );
    }

    #[test]
    fn gradescope() {
        let metadata =
            "---\nsubmission_1:\n  :submitters:\n  - :name: Student A\n  - :name: 'Student: B'\n";
        assert_read(
            "Gradescope",
            metadata,
            &[("submission_1", "Student A & Student: B|1||"), ("submission_2", "submission_2|2||")],
        );
    }
}
