//! The job `debug`: runs a solution on one case, both as it is and with tracing.

use frogjump_judge::{Case, Inspection, Problem, Repeats, Verdict};
use frogjump_lesson::Ending;
use frogjump_lesson::review::Review;
use frogjump_runner::{Detail, Purpose};
use frogjump_terms::{Error, Fault, Reply};

use crate::check::{judge_last, with_repeats};
use crate::job::{Job, Progress};
use crate::submission::Submission;
use crate::traced_run::TracedRun;

/// What is shown if `check` finds nothing wrong: LeetCode's first example, or a short distance.
const WORKED_EXAMPLES: [&[u64]; 2] = [&[0, 1, 3, 5, 6, 8, 12, 17], &[5]];

/// A solution's run on one case.
pub struct Debugged<'a> {
    submission: &'a Submission,
    /// What it did.
    pub inspection: Inspection,
    printed: String,
    /// Whether the case is a small one, shown in place of one on which it broke a limit.
    is_stand_in: bool,
}

impl Debugged<'_> {
    /// Whether it answered rightly, and the case stands in for none that it fails.
    pub fn passes(&self) -> bool {
        self.inspection.is_right && !self.is_stand_in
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
            lists_steps: false,
        }
    }
}

/// The case for numbers that the user gave, or why the problem does not allow them.
pub fn own_case(problem: &dyn Problem, numbers: Vec<u64>) -> Result<Case, String> {
    let case = problem.case("your own", numbers);
    case.ok_or_else(|| format!("that input is outside the problem's limits: {}", problem.allowed()))
}

/// Runs the last version on `case` or, if there is none, on the one that `check` finds.
///
/// What it answers and prints is taken from a run without tracing.
pub fn debug<'a>(
    submission: &'a Submission,
    case: Option<Case>,
    job: Job,
) -> Result<Debugged<'a>, Error> {
    let (case, is_stand_in) = match case {
        Some(case) => (case, false),
        None => case_from_check(submission, job)?,
    };
    (job.show)(Progress::Running);
    let builder = job.builder(submission);
    let run_plainly = || -> Result<_, Error> {
        let program = builder.build(submission.last_version(), Purpose::Watch)?;
        let captured = program.capture(&[case.input.numbers()], builder.time_limit)?()?;
        Ok((program, captured))
    };
    let (plain, traced) =
        job.side_by_side(run_plainly, || TracedRun::new(builder, &case, Detail::Steps));
    let (program, mut captured) = plain?;
    let reply = captured.replies.remove(0);
    let (recording, probed) = match undisturbed(traced?, &case, &reply, submission, job)? {
        Some(traced) => (Some(traced.recording), traced.probed),
        None => (None, Vec::new()),
    };
    let mut inspection = Inspection::new(submission.problem(), case, reply, recording, &probed);
    inspection.find_first_wrong_stone(submission.problem(), &*program)?;
    Ok(Debugged { submission, inspection, printed: captured.printed, is_stand_in })
}

/// A traced run that ends as the `plain` one did, if there is one.
fn undisturbed(
    mut traced: Option<TracedRun>,
    case: &Case,
    plain: &Reply,
    submission: &Submission,
    job: Job,
) -> Result<Option<TracedRun>, Error> {
    // Reading variables is the likeliest thing to disturb a run, so try again with fewer, then none.
    for less in [Detail::Tables, Detail::Lambdas] {
        if traced.as_ref().is_some_and(|it| it.detail > less && !it.ends_like(plain)) {
            traced = TracedRun::new(job.builder(submission), case, less)?;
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

/// The case that the solution fails, or else a worked example. It is given with true if it is a
/// small case that stands in for the failing one.
fn case_from_check(submission: &Submission, job: Job) -> Result<(Case, bool), Error> {
    if let Verdict::Failed(failure) = judge_last(submission, job)? {
        if matches!(failure.repeats, Repeats::After(_)) {
            job.note(
                "`check` finds this input wrong only after others, so state leaks between calls",
            );
        }
        if let Fault::TooCostly { .. } = failure.fault {
            job.note("`check` finds it too slow for the whole suite, so this is a worked example");
            return Ok((worked_example(submission.problem()), true));
        }
        let failure = with_repeats(failure, submission, job)?;
        let Some(small_case) = failure.small_case else { return Ok((failure.case, false)) };
        job.note("`check` stops it at a limit on a large input, so this is a small one on which it repeats work");
        return Ok((small_case, true));
    }
    job.note("`check` finds nothing wrong, so this is a worked example");
    Ok((worked_example(submission.problem()), false))
}

fn worked_example(problem: &dyn Problem) -> Case {
    let case = WORKED_EXAMPLES.iter().find_map(|numbers| problem.case("example", numbers.to_vec()));
    case.expect("every problem takes a river or a distance")
}
