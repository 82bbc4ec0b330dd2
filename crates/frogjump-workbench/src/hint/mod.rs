//! The job `hint`: looks for a small change to the learner's own file that the whole suite accepts.
//!
//! The runner lists the changes. `ranking` orders them by the failure that was seen, `screening`
//! tries hundreds at a time on a few small cases, and `search` gives the whole suite to those that
//! get through.

mod ranking;
mod screening;
mod search;

use std::time::Duration;

use frogjump_judge::{Failure, Problem};
use frogjump_lesson::hint::{Help, Hint, Standing};
use frogjump_lesson::verdict::{Report, Version};
use frogjump_runner::{Caller, Facts, Opening, Purpose, Traits};
use frogjump_terms::{Error, Fault};

use crate::check::judge_last;
use crate::job::Job;
use crate::submission::Submission;

/// However long the check took, the search gets this much.
const LEAST_TIME: Duration = Duration::from_secs(15);

/// Judges the file and, if it fails, finds a mend or else the idea that it needs next.
pub fn hint(submission: &Submission, job: Job) -> Result<Hint, Error> {
    let began = job.host.clock();
    let result = match judge_last(submission, job) {
        Err(Error::Compile(error)) => Err(error),
        verdict => Ok(verdict?),
    };
    let line = submission.first_line(submission.last_version());
    let report = Report { problem: submission.problem(), versions: vec![Version { line, result }] };
    let Some(failure) = report.failure() else { return Ok(Hint { report, help: None }) };
    if let Fault::TooCostly { .. } = failure.fault {
        return Ok(Hint { report, help: Some(Help::Idea(Standing::CostlyCalls)) });
    }
    let slowness = job.host.building_slowness(submission.language());
    let deadline =
        (began + job.time_for_hint * slowness).max(job.host.clock() + LEAST_TIME * slowness);
    let Job { host, caller: user, .. } = job;
    let is_cancelled = || (user.is_cancelled)() || host.clock() > deadline;
    let patient = Job { caller: Caller { note: &|_| {}, ..user }, ..job };
    let job = Job { caller: Caller { is_cancelled: &is_cancelled, ..Caller::default() }, ..job };
    let unit = submission.unit(
        submission.last_version(),
        Purpose::Check,
        job.builder(submission).time_limit,
    );
    let traits = frogjump_runner::traits(&unit);
    let changes = frogjump_runner::changes(&unit, &facts(submission.problem()));
    let mend = match search::find_mend(submission, &unit, &changes, failure, job, patient) {
        Err(Error::Interrupted) => {
            user.still_waiting()?;
            (user.note)("the search for a small change was stopped when its time ran out");
            None
        }
        found => found?,
    };
    let help = mend.map_or(Help::Idea(standing(traits, failure)), Help::Mend);
    Ok(Hint { report, help: Some(help) })
}

fn facts(problem: &dyn Problem) -> Facts {
    let opening = |condition: &str, answer: &str| Opening {
        condition: condition.into(),
        answer: answer.into(),
    };
    let openings = match problem.case("no first jump", vec![0, 2]) {
        Some(stuck) => vec![opening("$[1] != 1", &stuck.expected.to_string())],
        None => vec![opening("$ <= 1", "1"), opening("$ <= 2", "$")],
    };
    // On 2,000 stones, k + 1 can be 2,000.
    Facts { large_enough: 2_001, modulus: problem.modulus(), openings }
}

/// How far the learner has come, going by the shape of the code and by how it fails.
fn standing(traits: Option<Traits>, failure: &Failure) -> Standing {
    let Some(traits) = traits else { return Standing::Searching };
    let input = &failure.case.input;
    let has_far_stone = input.river().is_some_and(|river| river.last() > 10_000_000);
    match failure.fault {
        _ if !traits.repeats && !traits.recurses => Standing::NoSearch,
        Fault::TimeLimit(_) | Fault::MemoryLimit(_) | Fault::Crash(_) if has_far_stone => {
            Standing::SizedByPosition
        }
        Fault::TimeLimit(_) | Fault::MemoryLimit(_) if input.weight() > 100 => {
            Standing::SlowOnLargeRivers
        }
        Fault::TimeLimit(_) | Fault::MemoryLimit(_) if input.weight() > 12 => {
            Standing::SlowOnSmallInputs
        }
        Fault::WrongAnswer(_) if !traits.recurses && !traits.records => Standing::OneWalk,
        _ => Standing::Searching,
    }
}
