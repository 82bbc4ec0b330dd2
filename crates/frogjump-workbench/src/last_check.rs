//! What the last check of an unchanged file found, so that `debug` and `hint` need only confirm it.

use frogjump_judge::{Diagnosis, Failure, Repeats, Smallness, Verdict};
use frogjump_report::hint::Help;
use frogjump_runner::{Purpose, Unit};
use frogjump_terms::Fault;
use serde::{Deserialize, Serialize};

use crate::job::Job;
use crate::submission::Submission;

/// The place of one verdict in the host's memory.
pub(crate) struct LastCheck<'a> {
    submission: &'a Submission,
    job: Job<'a>,
    unit: Unit,
    /// All that the verdict depends on, besides the unit.
    choices: String,
}

/// A failure that repeats alone.
#[derive(Serialize, Deserialize)]
struct Kept {
    cases: usize,
    input: Vec<i64>,
    fault: Fault,
    smallness: Smallness,
    diagnosis: Option<Diagnosis>,
}

impl<'a> LastCheck<'a> {
    pub(crate) fn of(
        submission: &'a Submission,
        version: usize,
        purpose: Purpose,
        job: Job<'a>,
    ) -> Self {
        let unit = submission.unit(version, purpose, job.builder(submission).time_limit);
        let own_inputs = Vec::from_iter(job.own_cases.iter().map(|case| case.input.numbers()));
        let suite = (submission.problem().name(), job.seed, job.is_thorough, own_inputs);
        Self { submission, job, unit, choices: format!("{suite:?} {}", submission.text()) }
    }

    /// Keeps a failure. Any other verdict erases the one before.
    pub(crate) fn keep(&self, verdict: &Verdict) {
        let kept = match verdict {
            Verdict::Failed(failure @ Failure { repeats: Repeats::Alone(smallness), .. }) => {
                Some(Kept {
                    cases: failure.cases,
                    input: failure.case.input.numbers().to_vec(),
                    fault: failure.fault.clone(),
                    smallness: *smallness,
                    diagnosis: failure.diagnosis.clone(),
                })
            }
            _ => None,
        };
        let text = serde_json::to_string(&kept).expect("the data is plain");
        self.job.host.remember(&self.unit, &self.choices, &text);
    }

    /// Keeps the help for a failure, so that the next level of the hint needs no search.
    pub(crate) fn keep_help(&self, failure: &Failure, help: &Help) {
        let text = serde_json::to_string(help).expect("the data is plain");
        self.job.host.remember(&self.unit, &self.choices_with(failure), &text);
    }

    pub(crate) fn help(&self, failure: &Failure) -> Option<Help> {
        serde_json::from_str(&self.job.host.recall(&self.unit, &self.choices_with(failure))?).ok()
    }

    fn choices_with(&self, Failure { case, fault, .. }: &Failure) -> String {
        // A slow file may run out of time on another input each time.
        let input = Some(case.input.to_string()).filter(|_| !fault.is_limit());
        format!(
            "{} {} {input:?} {}",
            self.choices,
            fault.verdict(),
            self.submission.whole_file().text()
        )
    }

    pub(crate) fn failure(&self) -> Option<Failure> {
        let text = self.job.host.recall(&self.unit, &self.choices)?;
        let Kept { cases, input, fault, smallness, diagnosis } =
            serde_json::from_str(&text).ok()?;
        let case = self.submission.problem().case("remembered", input)?;
        let repeats = Repeats::Alone(smallness);
        Some(Failure { cases, case, fault, repeats, diagnosis, small_case: None })
    }
}
