//! The job `debug`: runs a solution on one case, both as it is and with tracing.

use frogjump_judge::{Case, Inspection, Verdict};
use frogjump_lesson::Ending;
use frogjump_repair::first_difference;
use frogjump_report::review::Review;
use frogjump_runner::{Caller, Detail, Purpose, side_by_side};
use frogjump_terms::{Change, Difference, Error, Fault, Mistake, Reply};

use crate::check::{judge_last, with_repeats};
use crate::hint::{cases_of, with_bench};
use crate::job::{Job, Progress};
use crate::submission::Submission;
use crate::traced_run::TracedRun;

/// A solution's run on one case.
pub struct Debugged<'a> {
    submission: &'a Submission,
    /// What it did.
    pub inspection: Inspection,
    /// The cases that ran in one process. The last is the one that is shown.
    cases: Vec<Case>,
    printed: String,
    leftover: Option<Change>,
    difference: Option<Difference>,
    /// Whether the case is a small one, shown in place of one on which it broke a limit.
    is_stand_in: bool,
}

impl Debugged<'_> {
    /// Whether it answered rightly, and the case stands in for none that it fails.
    pub fn passes(&self) -> bool {
        self.inspection.is_right && !self.is_stand_in
    }

    /// Whether a step of the run may show a mistake.
    pub fn can_be_blamed(&self) -> bool {
        let has_steps = self.inspection.recording.as_ref().is_some_and(|it| !it.steps.is_empty());
        has_steps && !self.inspection.is_right
    }

    /// Finds the step at which the run first differs from that of a `fixed` text of the file.
    pub fn compare_with(&mut self, fixed: &str, mistake: Mistake, job: Job) -> Result<(), Error> {
        let (texts, cases) =
            ([self.submission.whole_file().text(), fixed], Vec::from_iter(&self.cases));
        if self.can_be_blamed() && self.difference.is_none() {
            self.difference = with_bench(self.submission, job, |it| {
                first_difference(it, texts, mistake, &cases)
            })?;
        }
        Ok(())
    }

    /// Does the same with the fixes that `hint` finds, until one of them changes this run.
    pub fn find_mistake(&mut self, job: Job) -> Result<(), Error> {
        let hint = crate::hint(
            self.submission,
            Job { caller: Caller { note: &|_| {}, ..job.caller }, ..job },
        )?;
        hint.fixes().iter().try_for_each(|fix| self.compare_with(&fix.source, fix.kind, job))
    }

    /// The run, ready to be shown.
    pub fn review(&self) -> Review<'_> {
        Review {
            problem: self.submission.problem().name(),
            inspection: &self.inspection,
            printed: &self.printed,
            function: self.submission.function(),
            source: self.submission.text(),
            ending: self.inspection.case.input.river().map(Ending::solve),
            leftover: self.leftover.as_ref(),
            difference: self.difference.as_ref(),
            lists_steps: false,
        }
    }
}

/// Runs the last version on `case` or, if there is none, on the one that `check` finds.
///
/// What it answers and prints is taken from a run without tracing.
pub fn debug<'a>(
    submission: &'a Submission,
    case: Option<Case>,
    job: Job,
) -> Result<Debugged<'a>, Error> {
    let (cases, is_stand_in) = match case {
        Some(case) => (vec![case], false),
        None => cases_from_check(submission, job)?,
    };
    Ok(Debugged { is_stand_in, ..inspect(submission, cases, job)? })
}

/// Runs the cases in one process, and looks into the last.
pub(crate) fn inspect<'a>(
    submission: &'a Submission,
    cases: Vec<Case>,
    job: Job,
) -> Result<Debugged<'a>, Error> {
    let inputs = Vec::from_iter(cases.iter().map(|case| case.input.numbers()));
    (job.show)(Progress::Running);
    let builder = job.builder(submission);
    let run_plainly = || -> Result<_, Error> {
        let program = builder.build(submission.last_version(), Purpose::Watch)?;
        let captured = program.capture(&inputs, builder.time_limit)?()?;
        Ok((program, captured))
    };
    let (plain, traced) =
        side_by_side(job.host, run_plainly, || TracedRun::new(builder, &cases, Detail::Steps));
    let (program, mut captured) = plain?;
    let case = cases[captured.replies.len() - 1].clone();
    let reply = captured.replies.pop().expect("a run has a reply");
    let traced = undisturbed(traced?, &cases, &reply, submission, job)?;
    let leftover = traced.as_ref().and_then(TracedRun::leftover);
    let (recording, probed) = traced.map(|it| (it.recording, it.probed)).unzip();
    let mut inspection =
        Inspection::new(submission.problem(), case, reply, recording, &probed.unwrap_or_default());
    inspection.find_first_wrong_stone(submission.problem(), &*program)?;
    let printed = captured.printed;
    Ok(Debugged {
        submission,
        inspection,
        cases,
        printed,
        leftover,
        difference: None,
        is_stand_in: false,
    })
}

/// A traced run that ends as the `plain` one did, if there is one.
fn undisturbed(
    mut traced: Option<TracedRun>,
    cases: &[Case],
    plain: &Reply,
    submission: &Submission,
    job: Job,
) -> Result<Option<TracedRun>, Error> {
    // Reading variables is the likeliest thing to disturb a run, so try again with fewer, then none.
    for less in [Detail::Tables, Detail::Lambdas] {
        if traced.as_ref().is_some_and(|it| it.detail > less && !it.ends_like(plain)) {
            traced = TracedRun::new(job.builder(submission), cases, less)?;
        }
    }
    let why = match traced {
        Some(traced) if traced.ends_like(plain) => return Ok(Some(traced)),
        Some(_) => "it ends differently",
        None => "it does not run",
    };
    job.note(&format!("its calls are not shown, because {why} with tracing added"));
    Ok(None)
}

/// The cases that show how the solution fails, or else a worked example. They are given with true
/// if a small case stands in for the failing one.
fn cases_from_check(submission: &Submission, job: Job) -> Result<(Vec<Case>, bool), Error> {
    let problem = submission.problem();
    let example = Vec::from_iter(problem.case("example", problem.examples().worked));
    let Verdict::Failed(failure) = judge_last(submission, job)? else {
        job.note("`check` finds nothing wrong, so this is a worked example");
        return Ok((example, false));
    };
    if let Fault::TooCostly { .. } = failure.fault {
        job.note("`check` finds it too slow for the whole suite, so this is a worked example");
        return Ok((example, true));
    }
    let failure = with_repeats(failure, submission, job)?;
    if let Some(small_case) = failure.small_case {
        job.note("`check` stops it at a limit on a large input, so this is a small one on which it repeats work");
        return Ok((vec![small_case], true));
    }
    let cases = Vec::from_iter(cases_of(&failure).cloned());
    if cases.len() > 1 {
        job.note("`check` finds this input wrong only after others, so they are run before it");
    }
    Ok((cases, false))
}
