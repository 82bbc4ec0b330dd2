//! The job `check`: judges each version of a solution.

use std::slice;

use frogjump_judge::{Case, Diagnosis, Failure, OwnCases, Problem, Verdict, fails_again, repeats};
use frogjump_report::verdict::{Report, Version, on_input};
use frogjump_runner::{Detail, Purpose, side_by_side};
use frogjump_terms::{Crash, CrashKind, Error, Fault, Reply, Solution, Value};

use crate::job::{Job, Progress};
use crate::last_check::LastCheck;
use crate::submission::Submission;
use crate::traced_run::TracedRun;

/// When to search for a failure.
#[derive(Clone, Copy, PartialEq)]
enum Search {
    Afresh,
    UnlessKnown,
}

/// Judges each version in the file. One that does not compile is a result like any other.
pub fn check(submission: &Submission, job: Job) -> Result<Report, Error> {
    let own_cases = own_cases(submission, job);
    let job = Job { own_cases: &own_cases, ..job };
    let mut versions = Vec::new();
    for version in 0..submission.versions() {
        let result = match judge_version(submission, version, Search::Afresh, job) {
            Err(Error::Compile(error)) => Err(error),
            Ok(Verdict::Failed(failure)) if version == submission.last_version() => {
                let failure = with_overflow(failure, submission, job)?;
                Ok(Verdict::Failed(with_repeats(failure, submission, job)?))
            }
            verdict => Ok(verdict?),
        };
        versions.push(Version { line: submission.first_line(version), result });
    }
    Ok(Report { problem: submission.problem(), versions })
}

/// Judges the user's own program, which needs no building.
pub fn check_command(
    problem: &'static dyn Problem,
    command: &dyn Solution,
    job: Job,
) -> Result<Report, Error> {
    Ok(Report::of(
        problem,
        job.with_options(&[], |it| frogjump_judge::check(problem, command, it))?,
    ))
}

/// Judges only the version that counts. A failure that a check has just found is tried first.
pub(crate) fn judge_last(submission: &Submission, job: Job) -> Result<Verdict, Error> {
    let job = Job { own_cases: &own_cases(submission, job), ..job };
    judge_version(submission, submission.last_version(), Search::UnlessKnown, job)
}

/// How the version that counts fails, if it does. The input is not made smaller.
pub(crate) fn first_failure(submission: &Submission, job: Job) -> Result<Option<Failure>, Error> {
    let wraps = submission.language().lets_overflow_wrap();
    let purpose = if wraps { Purpose::CheckWrapping } else { Purpose::Check };
    let program = job.builder(submission).build(submission.last_version(), purpose)?;
    job.with_options(&submission.multipliers(), |it| {
        frogjump_judge::first_failure(submission.problem(), &*program, it)
    })
}

/// The job's own cases, and then those in the file's comments.
pub(crate) fn own_cases(submission: &Submission, job: Job) -> Vec<Case> {
    let mut cases = job.own_cases.to_vec();
    for (line, text) in &submission.commented_inputs {
        match OwnCases::case(submission.problem(), text) {
            Ok(case) => cases.push(case),
            Err(why) => job.note(&format!("left out the case on line {line}: {why}")),
        }
    }
    cases
}

fn judge_version(
    submission: &Submission,
    version: usize,
    search: Search,
    job: Job,
) -> Result<Verdict, Error> {
    let judge = |purpose| {
        let last_check = LastCheck::of(submission, version, purpose, job);
        (job.show)(Progress::Building);
        let problem = submission.problem();
        let known = last_check.failure().filter(|_| search == Search::UnlessKnown);
        let build_and_judge = || {
            let program = job.builder(submission).build(version, purpose)?;
            match known {
                Some(known) if fails_again(problem, &*program, &known)? => {
                    Ok(Verdict::Failed(known))
                }
                _ => job.with_options(&submission.multipliers(), |it| {
                    frogjump_judge::check(problem, &*program, it)
                }),
            }
        };
        let (verdict, ()) = side_by_side(job.host, build_and_judge, || problem.prepare());
        verdict.inspect(|verdict| last_check.keep(verdict))
    };
    let verdict = match judge(Purpose::Check) {
        Err(Error::Compile(mut error)) => {
            error.message.extend(submission.remark_on_markers().map(|it| format!("\n{it}")));
            return Err(Error::Compile(error));
        }
        verdict => verdict?,
    };
    if version == submission.last_version() {
        submission.remarks(matches!(verdict, Verdict::Failed(_))).for_each(|it| job.note(&it));
    }
    // Where LeetCode lets arithmetic wrap round, an overflow alone must not decide the verdict.
    if let Verdict::Failed(failure) = &verdict
        && let Fault::Crash(Crash { kind: CrashKind::Overflow, line, .. }) = failure.fault
        && submission.language().lets_overflow_wrap()
    {
        let wrapped = judge(Purpose::CheckWrapping)?;
        let place = line.map_or(String::new(), |line| format!(" on line {line}"));
        job.note(&match wrapped {
            Verdict::Accepted(_) => format!(
                "it passes only because arithmetic wraps{place}, as on LeetCode; a debug build panics there"
            ),
            Verdict::Failed(_) => format!("arithmetic overflows{place}, and wraps round as on LeetCode"),
        });
        return Ok(wrapped);
    }
    Ok(verdict)
}

/// Where arithmetic wraps round unseen, a run that stops at an overflow may show the cause.
fn with_overflow(
    mut failure: Failure,
    submission: &Submission,
    job: Job,
) -> Result<Failure, Error> {
    // Other inputs hold only small numbers and have small answers, and do not repay another build.
    // A list's solution may overflow on any input, by adding to its own "infinity".
    let input = &failure.case.input;
    let has_large_numbers = match (input.river(), input.distance()) {
        (Some(river), _) => {
            river.last() > 10_000 || matches!(failure.case.expected, Value::Whole(10_000..))
        }
        (None, distance) => distance.is_none_or(|distance| distance > 10),
    };
    let has_cause = matches!(failure.diagnosis, Some(Diagnosis::Cause(_)));
    if !submission.language().lets_overflow_wrap()
        || !has_large_numbers
        || has_cause
        || failure.fault.is_limit()
    {
        return Ok(failure);
    }
    let builder = job.builder(submission).quiet();
    let program = match builder.build(submission.last_version(), Purpose::FindOverflow) {
        Err(Error::Compile(_)) => return Ok(failure),
        program => program?,
    };
    let captured = program.capture(&[failure.case.input.numbers()], builder.time_limit)?()?;
    if let [Reply::Fault(Fault::Crash(Crash { kind: CrashKind::Overflow, line: Some(line), .. }))] =
        captured.replies[..]
    {
        let seen = format!(
            "On this input, line {line} computes a number that overflows its type, and so wraps round."
        );
        failure.diagnosis = Some(Diagnosis::Cause(seen));
    }
    Ok(failure)
}

/// Where a limit is broken, a traced run on a small case may show work that is repeated.
pub(crate) fn with_repeats(
    mut failure: Failure,
    submission: &Submission,
    job: Job,
) -> Result<Failure, Error> {
    if let Some(case) = repeats::small_case(submission.problem(), &failure)
        && let Some(traced) =
            TracedRun::new(job.builder(submission), slice::from_ref(&case), Detail::Steps)?
        && let Some(sentences) = repeats::sentences(&traced.recording)
    {
        let seen = format!("{}, {sentences}", on_input(&case));
        failure.diagnosis = Some(Diagnosis::Behaviour(seen));
        failure.small_case = Some(case);
    }
    Ok(failure)
}
