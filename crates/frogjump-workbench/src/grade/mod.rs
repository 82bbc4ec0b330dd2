//! The job `grade`: judges a whole class, and gives a row to each student or file.
//!
//! `students` sorts an export by the platforms' `layouts`. `unpacking` copies one student's files,
//! `choosing` picks the solutions among them, and `marking` judges those.

mod candidate;
mod choosing;
mod files;
mod layouts;
mod listing;
mod marking;
mod notebook;
mod outer_folder;
mod row;
pub mod sheet;
mod skipped;
mod students;
mod unpacking;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use frogjump_judge::{PROBLEMS, Problem};
use frogjump_lesson::words::counted;
pub use marking::Grader;
pub use row::Row;
pub use skipped::Skipped;
pub use unpacking::extension_of;

use crate::Wanted;
use listing::Content;
use students::Student;
use unpacking::Unpacked;

/// All that is to be graded.
#[derive(Default)]
pub struct Class {
    entrants: Vec<Entrant>,
    /// The problem that most students solve, if the teacher has named none.
    usual_problem: Option<&'static dyn Problem>,
    /// The files that belong to nobody.
    pub skipped: Vec<Skipped>,
    /// Sentences on what was found, for the teacher to check before the judging starts.
    pub findings: Vec<String>,
}

/// What gets a row.
enum Entrant {
    File(files::File),
    Student(Student),
}

impl Class {
    /// A row for each source file that is named, or that lies in one of the folders.
    pub fn of_files(paths: &[PathBuf]) -> Result<Self> {
        let mut class = Self::default();
        class.entrants =
            files::find(paths, &mut class.skipped)?.into_iter().map(Entrant::File).collect();
        Ok(class)
    }

    /// A row for each student in the `exports`. `is_output` tells the paths that are nobody's work.
    pub fn of_students(
        exports: &[PathBuf],
        wanted: Wanted,
        is_output: &dyn Fn(&Path) -> bool,
    ) -> Result<Self> {
        let mut class = Self::default();
        let mut all = Vec::new();
        for export in exports {
            let (students, place) = students::find(export, is_output, &mut class.skipped)?;
            class.findings.push(format!("found {} in {place}", counted(students.len(), "student")));
            all.extend(students);
        }
        students::tell_namesakes_apart(&mut all);
        if wanted.problem.is_none() {
            class.usual_problem = usual_problem(&all, wanted)?;
        }
        class.findings.extend(
            class.usual_problem.map(|it| format!("the class solves the problem {}", it.name())),
        );
        class.entrants = all.into_iter().map(Entrant::Student).collect();
        Ok(class)
    }

    /// The name of each row, in order.
    pub fn names(&self) -> Vec<String> {
        self.entrants.iter().map(|entrant| Row::new(entrant).name()).collect()
    }

    /// The submissions that lie on the disk, and not in a zip.
    pub fn files(&self) -> Vec<&PathBuf> {
        let mut paths = Vec::new();
        for entrant in &self.entrants {
            match entrant {
                Entrant::File(file) => paths.push(&file.path),
                Entrant::Student(student) => {
                    paths.extend(student.files.iter().filter_map(|file| match &file.content {
                        Content::OnDisk(path) => Some(path),
                        _ => None,
                    }))
                }
            }
        }
        paths
    }
}

/// The problem that most students have a function for. If two are level, the teacher must choose.
fn usual_problem(students: &[Student], wanted: Wanted) -> Result<Option<&'static dyn Problem>> {
    let mut votes = BTreeMap::<&str, usize>::new();
    for work in students.iter().filter_map(|student| Unpacked::new(&student.files).ok()) {
        for name in choosing::problems_named(&work, wanted) {
            *votes.entry(name).or_default() += 1;
        }
    }
    let mut votes = Vec::from_iter(votes);
    votes.sort_by_key(|&(_, count)| Reverse(count));
    if let [(first, most), (second, next), ..] = votes[..]
        && most == next
    {
        bail!(
            "as many students solve {first} as solve {second}; name the class's task with --problem"
        );
    }
    Ok(votes.first().and_then(|(name, _)| PROBLEMS.iter().copied().find(|it| it.name() == *name)))
}
