//! The job `hint`: finds the fixes for a learner's file, and explains each by the learner's own run.

use frogjump_judge::{Case, Diagnosis, Failure, Repeats};
use frogjump_repair::{Bench, KnownRuns, ProvedFix, changed_lines, find_fixes, first_difference};
use frogjump_report::hint::{At, Fix, Help, Hint, explanation, what_happens};
use frogjump_report::verdict::{Report, Version, on_input};
use frogjump_runner::{Caller, Purpose};
use frogjump_terms::{Error, Fault, Mistake};

use crate::check::{judge_last, with_repeats};
use crate::debug::inspect;
use crate::job::{Job, Progress};
use crate::last_check::LastCheck;
use crate::submission::Submission;

/// Judges the file and, if it fails, finds its fixes or else says what was seen.
pub fn hint(submission: &Submission, job: Job) -> Result<Hint, Error> {
    let result = match judge_last(submission, job) {
        Err(Error::Compile(error)) => Err(error),
        verdict => Ok(verdict?),
    };
    let line = submission.first_line(submission.last_version());
    let report = Report { problem: submission.problem(), versions: vec![Version { line, result }] };
    let Some(failure) = report.failure() else { return Ok(Hint { report, help: None }) };

    let last_check = LastCheck::of(submission, submission.last_version(), Purpose::Check, job);
    let help = match last_check.help(failure) {
        Some(help) => help,
        None => {
            // The variants are not the user's files, so nothing is noted about them.
            let quiet = Job { caller: Caller { note: &|_| {}, ..job.caller }, ..job };
            let help =
                with_bench(submission, quiet, |bench| help(submission, failure, bench, quiet))?;
            last_check.keep_help(failure, &help);
            help
        }
    };
    Ok(Hint { report, help: Some(help) })
}

/// Does `work` with a bench on which any text of the submission's file can run.
pub(crate) fn with_bench<T>(submission: &Submission, job: Job, work: impl FnOnce(Bench) -> T) -> T {
    let time_limit = job.builder(submission).time_limit;
    let unit_of = &|text: &str, purpose| {
        let changed = submission.with_text(text.into())?;
        Some(changed.unit(changed.last_version(), purpose, time_limit))
    };
    let (problem, known) = (submission.problem(), &KnownRuns::default());
    work(Bench {
        host: job.host,
        caller: Caller { note: &|_| {}, ..job.caller },
        problem,
        unit_of,
        known,
    })
}

fn help(submission: &Submission, failure: &Failure, bench: Bench, job: Job) -> Result<Help, Error> {
    let text = submission.whole_file().text();
    let judge = |text: &str, first: &[Case]| {
        let changed =
            submission.with_text(text.into()).ok_or(Error::Compile(Default::default()))?;
        let own_cases = &[first, job.own_cases].concat();
        crate::check::first_failure(&changed, Job { own_cases, ..job })
    };
    let proved = match failure.fault {
        Fault::TooCostly { .. } => Vec::new(),
        _ => find_fixes(bench, text, failure, job.seed, &judge, &|done| {
            (job.show)(Progress::Fixing(done))
        })?,
    };

    (job.show)(Progress::Running);
    let mut fixes = Vec::new();
    let (mut before, mut failure_before) = (text, Some(failure));
    for fix in &proved {
        let Some(failure) = failure_before else { break };
        fixes.push(explain(submission, before, failure, fix, bench, job)?);
        (before, failure_before) = (&fix.text, fix.then.as_ref());
    }
    let steps = failure_before.map(|_| steps(submission, failure, job)).transpose()?;
    Ok(Help { text: text.into(), fixes, lines: changed_lines(text, before), steps })
}

/// Words one fix to the text `before`, which has this failure.
fn explain(
    submission: &Submission,
    before: &str,
    failure: &Failure,
    ProvedFix { mistake, text, then, gained }: &ProvedFix,
    bench: Bench,
    job: Job,
) -> Result<Fix, Error> {
    let mut failure = failure.clone();
    let is_only_slow =
        failure.fault.is_limit() && !failure.case.is_light() && *mistake == Mistake::Repeats;
    let difference = match submission.with_text(before.into()).filter(|_| is_only_slow) {
        Some(slow) => {
            failure = with_repeats(failure, &slow, job)?;
            None
        }
        None => {
            first_difference(bench, [before, text], *mistake, &Vec::from_iter(cases_of(&failure)))?
        }
    };
    let says = match gained.as_ref().filter(|_| difference.is_none() && !is_only_slow) {
        // Another mistake may hide this one on the failing input.
        Some(case) => first_difference(bench, [before, text], *mistake, &[case])?
            .map(|it| format!("{}, {}", on_input(case), what_happens(&it))),
        None => None,
    };
    Ok(Fix {
        lines: changed_lines(before, text),
        kind: *mistake,
        says: says.unwrap_or_else(|| explanation(&failure, difference.as_ref())),
        source: text.clone(),
        then: then.as_ref().map_or("accepted", |failure| failure.fault.verdict()).into(),
        at: difference.as_ref().map(At::from),
    })
}

/// The cases that must run, in one process, to see a failure.
pub(crate) fn cases_of(failure: &Failure) -> impl Iterator<Item = &Case> {
    let earlier = if let Repeats::After(earlier) = &failure.repeats { &earlier[..] } else { &[] };
    earlier.iter().chain([&failure.case])
}

/// What was seen of a failure and, if the file lacks it, the textbook's idea.
fn steps(submission: &Submission, failure: &Failure, job: Job) -> Result<[String; 3], Error> {
    let failure = with_repeats(failure.clone(), submission, job)?;
    let mut seen = Vec::new();
    if matches!(failure.fault, Fault::WrongAnswer(_)) && failure.case.is_light() {
        seen.extend(
            inspect(submission, cases_of(&failure).cloned().collect(), job)?
                .inspection
                .observation(),
        );
    }
    seen.extend(
        failure
            .diagnosis
            .iter()
            .map(|(Diagnosis::Cause(it) | Diagnosis::Behaviour(it))| it.clone()),
    );
    let unit = submission.unit(
        submission.last_version(),
        Purpose::Check,
        job.builder(submission).time_limit,
    );
    let idea = frogjump_repair::traits(&unit)
        .and_then(|traits| submission.problem().idea(traits, &failure));
    Ok(Help::steps(&failure, seen, idea))
}
