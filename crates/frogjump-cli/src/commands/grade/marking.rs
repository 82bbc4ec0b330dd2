//! Judges many files or students at once.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use frogjump_lesson::class::Nearness;
use frogjump_lesson::hint::Hint;
use frogjump_lesson::verdict::Report;
use frogjump_runner::{Caller, Confinement, Native};
use frogjump_terms::Error;
use frogjump_workbench::{Fit, Job, Submission};

use super::choosing::{self, Solution};
use super::files::File;
use super::row::Row;
use super::skipped::Skipped;
use super::students::Student;
use super::unpacking::Unpacked;
use crate::commands::cores;
use crate::commands::judging::SolutionArgs;
use crate::progress::ProgressLine;
use crate::{machine, report};

/// A mark may rest on the search, and nobody is waiting at the keyboard, so it gets more time than usual.
const TIME_FOR_HINT: Duration = Duration::from_secs(90);

/// What gets a row.
pub(super) enum Entrant {
    File(File),
    Student(Student),
}

/// What the checks of all files share.
pub(super) struct Marker<'a> {
    pub(super) solution: &'a SolutionArgs,
    pub(super) seed: u64,
    pub(super) looks_for_hints: bool,
    /// Whether each row keeps its code, to be shown later.
    pub(super) keeps_code: bool,
    pub(super) confinement: Confinement,
    pub(super) is_interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl Marker<'_> {
    /// A row for each entrant, in order. After an interrupt, only those that were done.
    pub(super) fn mark_all(&self, entrants: &[Entrant]) -> Vec<Row> {
        // The search for a hint has a deadline on the clock, and needs two cores to itself.
        let cores_each = if self.looks_for_hints { 2 } else { 1 };
        let workers =
            (cores().get() / cores_each).clamp(1, frogjump_runner::checks_that_fit_in_memory());
        let next = &AtomicUsize::new(0);
        let progress = ProgressLine::start("Grading");
        let (sender, finished) = mpsc::channel();
        let mut rows = Vec::new();
        thread::scope(|scope| {
            for sender in vec![sender; workers] {
                scope.spawn(move || {
                    while let index = next.fetch_add(1, Ordering::Relaxed)
                        && let Some(row) = entrants.get(index).and_then(|it| self.mark(it))
                        && sender.send((index, row)).is_ok()
                    {}
                });
            }
            for (index, row) in finished {
                progress.suspend(|| row.warnings().for_each(|warning| report::note(&warning)));
                rows.push((index, row));
                progress.relabel(format!("Graded {} of {}", rows.len(), entrants.len()));
                progress.set(rows.len() as f64 / entrants.len() as f64);
            }
        });
        rows.sort_by_key(|&(index, _)| index);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    /// The entrant's row, unless the user interrupts.
    fn mark(&self, entrant: &Entrant) -> Option<Row> {
        if (self.is_interrupted)() {
            return None;
        }
        let (noted, notes) = mpsc::channel();
        let note = |note: &str| drop(noted.send(note.to_owned()));
        let caller = Caller { is_cancelled: self.is_interrupted, note: &note };
        let mut row = match entrant {
            Entrant::File(file) => Row::new(None, &file.path),
            Entrant::Student(student) => Row::new(Some(&student.name), &student.entry),
        };
        // Even a bug in the judge costs only this row.
        let judged = panic::catch_unwind(AssertUnwindSafe(|| match entrant {
            Entrant::File(file) => self.judge_file(file, &mut row, caller),
            Entrant::Student(student) => self.judge_student(student, &mut row, caller),
        }));
        row.result =
            match judged.unwrap_or_else(|_| Err(cannot_run("the judge itself failed on it"))) {
                Err(_) if (self.is_interrupted)() => return None,
                result => result,
            };
        row.notes.extend(notes.try_iter());
        Some(row)
    }

    fn judge_file(&self, file: &File, row: &mut Row, caller: Caller) -> Result<Hint, Error> {
        if let Some(why) = &file.refusal {
            return Err(cannot_run(why));
        }
        let submission = match self.solution.read(&file.path) {
            Err(Error::Compile(error)) => {
                let report = Report::compile_error(self.solution.problem(), error);
                return Ok(Hint { report, help: None });
            }
            read => read?,
        };
        row.code = self.keeps_code.then(|| submission.listing());
        self.judge(&submission, &self.confinement, caller)
    }

    /// Of several solutions, the one that is nearest to right counts.
    fn judge_student(
        &self,
        student: &Student,
        row: &mut Row,
        caller: Caller,
    ) -> Result<Hint, Error> {
        let mut work = Unpacked::new(&student.files).map_err(cannot_run)?;
        let solutions =
            choosing::solutions(&mut work, self.solution.wanted()).map_err(cannot_run)?;
        let confinement = self.confinement.also_reading(work.folder.path());
        let mut judged = Vec::new();
        for solution in &solutions {
            let result = self.judge(&solution.candidate.submission, &confinement, caller);
            caller.still_waiting()?;
            judged.push((solution, result));
        }
        judged.sort_by_key(|(_, result)| Nearness::of(result.as_ref().ok()));
        row.skipped =
            work.skipped.iter().map(|it| without_folder(it, work.folder.path())).collect();

        let mut judged = judged.into_iter();
        let Some((solution, result)) = judged.next() else {
            let is_empty = row.skipped.is_empty();
            return Err(cannot_run(if is_empty {
                "no file was handed in"
            } else {
                "no file holds a solution"
            }));
        };
        row.path = solution.shown.clone();
        row.code = self.keeps_code.then(|| solution.candidate.submission.listing());
        row.notes.extend(note_on_function(solution));
        row.notes.extend(judged.map(|(other, result)| {
            let nearness = Nearness::of(result.as_ref().ok()).name();
            format!(
                "{} counted, and not {} ({nearness})",
                solution.shown.display(),
                other.shown.display()
            )
        }));
        result
    }

    fn judge(
        &self,
        submission: &Submission,
        confinement: &Confinement,
        caller: Caller,
    ) -> Result<Hint, Error> {
        // Nothing about a student's work is left on the teacher's machine.
        let host = Native { has_memory: false, ..machine::host(Some(confinement)) };
        let job = self.solution.job(&host, caller, self.seed);
        if self.looks_for_hints {
            return frogjump_workbench::hint(
                submission,
                Job { time_for_hint: TIME_FOR_HINT, ..job },
            );
        }
        Ok(Hint { report: frogjump_workbench::check(submission, job)?, help: None })
    }
}

fn cannot_run(why: impl ToString) -> Error {
    Error::CannotRun(why.to_string())
}

fn note_on_function(Solution { candidate, .. }: &Solution) -> Option<String> {
    let function = candidate.submission.function();
    let problem = candidate.submission.problem().name();
    (candidate.fit == Fit::OtherName).then(|| {
        format!("the usual name is missing, so the function {function} was judged, as a solution of {problem}")
    })
}

/// A reason may name the copy of a file, in a folder that is gone by the time it is read.
fn without_folder(skipped: &Skipped, folder: &Path) -> Skipped {
    let why = skipped.why.replace(&folder.join("").display().to_string(), "");
    Skipped { why, ..skipped.clone() }
}
