//! Judges many files or students at once.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use frogjump_lesson::starter;
use frogjump_report::class::Nearness;
use frogjump_report::hint::Hint;
use frogjump_report::verdict::Report;
use frogjump_runner::{Caller, Confinement, Native, ParsedFile};
use frogjump_terms::{Error, Fault};

use super::candidate::Fit;
use super::choosing::{self, Solution};
use super::files::File;
use super::row::Row;
use super::skipped::Skipped;
use super::students::Student;
use super::unpacking::Unpacked;
use super::{Class, Entrant, notebook};
use crate::{Job, Submission, Wanted};

/// Each of a student's solutions may take as long as another student's only one.
const MAX_SOLUTIONS: usize = 20;

/// What the checks of all files share.
pub struct Grader<'a> {
    /// The machine. The grader gives it a confinement, and keeps no findings on it.
    pub host: Native<'a>,
    /// What every solution is kept within.
    pub confinement: Confinement,
    /// What the teacher has said about the files.
    pub wanted: Wanted<'a>,
    /// As for a [`Job`].
    pub time_limit: Option<Duration>,
    /// Chooses the suite.
    pub seed: u64,
    /// Whether a failing file gets a hint.
    pub looks_for_hints: bool,
    /// Whether each row keeps its code, to be shown later.
    pub keeps_code: bool,
    /// Once this returns true, no further row is made.
    pub is_interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl Grader<'_> {
    /// The class's rows, in order. After an interrupt, only those that were done.
    ///
    /// `on_row` is given each as soon as it is made, and how many are done.
    pub fn grade(&self, class: &Class, on_row: impl Fn(&Row, usize)) -> Vec<Row> {
        // The search for a hint uses two cores.
        let cores_each = if self.looks_for_hints { 2 } else { 1 };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = (cores / cores_each).clamp(1, frogjump_runner::checks_that_fit_in_memory());
        let next = &AtomicUsize::new(0);
        let (sender, finished) = mpsc::channel();
        let mut rows = Vec::new();
        thread::scope(|scope| {
            for sender in vec![sender; workers] {
                scope.spawn(move || {
                    while let index = next.fetch_add(1, Ordering::Relaxed)
                        && let Some(row) =
                            class.entrants.get(index).and_then(|it| self.mark(it, class))
                        && sender.send((index, row)).is_ok()
                    {}
                });
            }
            for (index, row) in finished {
                on_row(&row, rows.len() + 1);
                rows.push((index, row));
            }
        });
        rows.sort_by_key(|&(index, _)| index);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    /// The entrant's row, unless the user interrupts.
    fn mark(&self, entrant: &Entrant, class: &Class) -> Option<Row> {
        if (self.is_interrupted)() {
            return None;
        }
        let (noted, notes) = mpsc::channel();
        let note = |note: &str| drop(noted.send(note.to_owned()));
        let caller = Caller { is_cancelled: self.is_interrupted, note: &note };
        let mut row = Row::new(entrant);
        // Even a bug in the judge costs only this row.
        let judged = panic::catch_unwind(AssertUnwindSafe(|| match entrant {
            Entrant::File(file) => self.judge_file(file, &mut row, caller),
            Entrant::Student(student) => self.judge_student(student, class, &mut row, caller),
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
        let submission = match Submission::new(ParsedFile::read(&file.path)?, self.wanted) {
            Ok(submission) => submission,
            Err(error) => {
                let report = Report::compile_error(self.wanted.usual_problem(), error);
                return Ok(Hint { report, help: None });
            }
        };
        row.code = self.keeps_code.then(|| submission.listing());
        self.judge(&submission, &self.confinement, caller)
    }

    /// Of several solutions, the one that is nearest to right counts.
    fn judge_student(
        &self,
        student: &Student,
        class: &Class,
        row: &mut Row,
        caller: Caller,
    ) -> Result<Hint, Error> {
        let mut work = Unpacked::new(&student.files).map_err(cannot_run)?;
        let wanted = Wanted { problem: self.wanted.problem.or(class.usual_problem), ..self.wanted };
        let mut solutions = choosing::solutions(&mut work, wanted).map_err(cannot_run)?;
        row.skipped =
            work.skipped.iter().map(|it| without_folder(it, work.folder.path())).collect();
        let Some(first) = solutions.first() else {
            return Err(cannot_run(if row.skipped.is_empty() {
                "no file was handed in"
            } else {
                "no file holds a solution"
            }));
        };
        if let Some(usual) =
            class.usual_problem.filter(|_| first.candidate.fit == Fit::SolvesAnother)
        {
            let (function, usual) = (first.candidate.submission.function(), usual.name());
            return Err(cannot_run(format!(
                "`{function}` solves another problem than the rest of the class, which solves {usual}"
            )));
        }

        let confinement = self.confinement.also_reading(work.folder.path());
        let nearness = |result: &Result<Hint, Error>| Nearness::of(result.as_ref().ok());
        let mut results = Vec::new();
        for solution in &mut solutions {
            if results.len() == MAX_SOLUTIONS {
                return Err(cannot_run(format!(
                    "it has over {MAX_SOLUTIONS} solutions, and those that were judged fail"
                )));
            }
            results.push(self.judge_cells(
                &mut solution.candidate.submission,
                &confinement,
                caller,
            ));
            caller.still_waiting()?;
            if results.last().map(nearness) == Some(Nearness::Right) {
                break;
            }
        }
        // A file that could not be judged may be the right one, so a failure of another cannot count.
        let rank = |&index: &usize| match &results[index] {
            result if nearness(result) == Nearness::Right => (0, Nearness::Right),
            Err(Error::Unavailable(_)) => (1, Nearness::NotJudged),
            result => (2, nearness(result)),
        };
        let best = (0..results.len()).min_by_key(rank).expect("one was judged");
        let solution = &solutions[best];
        row.path = solution.shown.clone();
        row.code = self.keeps_code.then(|| solution.candidate.submission.listing());
        row.notes.extend(note_on_function(solution));
        for (index, other) in solutions.iter().enumerate().filter(|&(index, _)| index != best) {
            let how = results
                .get(index)
                .map_or(String::new(), |it| format!(" ({})", nearness(it).name()));
            row.notes.push(format!(
                "{} counted, and not {}{how}",
                solution.shown.display(),
                other.shown.display()
            ));
        }
        results.swap_remove(best)
    }

    /// Judges a submission. If it is a notebook, each scratch cell that does not compile is removed.
    fn judge_cells(
        &self,
        submission: &mut Submission,
        confinement: &Confinement,
        caller: Caller,
    ) -> Result<Hint, Error> {
        loop {
            let hint = self.judge(submission, confinement, caller)?;
            let line = hint.report.result().as_ref().err().and_then(|error| error.line);
            let code = line
                .and_then(|line| notebook::without_cell_at(submission.whole_file().text(), line));
            match code.and_then(|code| submission.with_text(code)) {
                Some(shorter) => *submission = shorter,
                None => return Ok(hint),
            }
        }
    }

    fn judge(
        &self,
        submission: &Submission,
        confinement: &Confinement,
        caller: Caller,
    ) -> Result<Hint, Error> {
        let host = Native { confinement: Some(confinement), has_memory: false, ..self.host };
        let job = Job { caller, time_limit: self.time_limit, seed: self.seed, ..Job::on(&host) };
        let hint = match self.looks_for_hints {
            true => crate::hint(submission, job)?,
            false => Hint { report: crate::check(submission, job)?, help: None },
        };
        if has_never_run(&hint.report) {
            require_working_toolchain(submission, job)?;
        }
        Ok(hint)
    }
}

/// Whether nothing shows that any of the student's code was even read.
fn has_never_run(report: &Report) -> bool {
    match report.failure() {
        Some(failure) => failure.cases == 1 && matches!(failure.fault, Fault::TimeLimit(_)),
        None => report.result().as_ref().is_err_and(|error| error.line.is_none()),
    }
}

/// Runs our own starter, which any working toolchain gets an answer from.
fn require_working_toolchain(submission: &Submission, job: Job) -> Result<(), Error> {
    let (problem, language) = (submission.problem(), submission.language());
    let name = Path::new("starter").with_extension(language.extensions()[0]);
    let file = ParsedFile::from_bytes(&name, starter::source(problem, language).as_bytes())?;
    let starter = Submission::new(file, Wanted::default()).map_err(Error::Compile)?;
    if has_never_run(&crate::check(&starter, job)?) {
        let title = language.title();
        return Err(Error::Unavailable(format!(
            "{title} does not work here, even on a starter; install it again"
        )));
    }
    Ok(())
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
