//! What the page is told about a job, besides its result.

use std::sync::mpsc;

use frogjump_judge::Stage;
use frogjump_report::replies::JobStatus;
use frogjump_runner::Caller;

use crate::job::{Job, Progress};

impl From<Progress<'_>> for JobStatus {
    fn from(progress: Progress) -> Self {
        let stage = match progress {
            Progress::Building => "Building",
            Progress::Checking(Stage::Judging(_)) => "Judging",
            Progress::Checking(Stage::Failing(_) | Stage::Shrinking(..)) => "Shrinking",
            Progress::Fixing(_) => "Trying changes",
            Progress::Running => "Running",
        };
        Self {
            stage: Some(stage),
            label: progress.label(),
            done: progress.done(),
            verdict: progress.verdict(),
        }
    }
}

/// Does `work`, and returns what was noted on the way too.
pub(super) fn with_notes<T>(job: Job, work: impl FnOnce(Job) -> T) -> (T, Vec<String>) {
    let (noted, notes) = mpsc::channel();
    let note = &|note: &str| drop(noted.send(note.to_owned()));
    let result = work(Job { caller: Caller { note, ..job.caller }, ..job });
    (result, notes.try_iter().collect())
}
