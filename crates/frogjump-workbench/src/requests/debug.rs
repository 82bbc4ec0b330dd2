//! Does what the `debug` command does, for code that the page sends.

use frogjump_judge::{Case, OwnCases, Problem};
use frogjump_report::replies::DebugReply;
use frogjump_terms::{Error, Mistake};
use serde::Deserialize;
use serde_json::Number;

use super::code::CodeFields;
use super::refusal::Refusal;
use super::status::with_notes;
use crate::job::Job;

/// The code, and the input to run it on.
#[derive(Deserialize)]
pub struct DebugFields {
    #[serde(flatten)]
    code: CodeFields,
    #[serde(flatten)]
    input: InputFields,
    /// A fix from a hint. The step at which its run differs is then marked.
    fix: Option<FixFields>,
}

#[derive(Deserialize)]
struct FixFields {
    source: String,
    kind: Mistake,
}

/// Any number is taken here, so that a negative one is refused with the problem's limits.
#[derive(Deserialize)]
struct InputFields {
    stones: Option<Vec<Number>>,
    distance: Option<Number>,
    /// The input of any problem, as it is typed.
    input: Option<String>,
}

/// Runs the code on one input, and returns its run as JSON.
pub fn debug(fields: DebugFields, job: Job) -> Result<String, Refusal> {
    let submission = fields.code.submission()?.map_err(Error::Compile)?;
    let case = fields.input.case(submission.problem())?;
    let (debugged, notes) = with_notes(job, |job| crate::debug::debug(&submission, case, job));
    let mut debugged = debugged?;
    if let Some(FixFields { source, kind }) = fields.fix {
        debugged.compare_with(&source, kind, job)?;
    }
    let review = debugged.review();
    Ok(serde_json::to_string(&DebugReply::new(&review, notes)).expect("the data is plain"))
}

impl InputFields {
    /// The case to run, if an input was given. Of `stones` and `distance`, the problem takes its own.
    fn case(self, problem: &dyn Problem) -> Result<Option<Case>, Refusal> {
        let is_given = self.stones.is_some() || self.distance.is_some();
        let numbers =
            if problem.takes_river() { self.stones } else { self.distance.map(|it| vec![it]) };
        let whole: Option<Vec<i64>> =
            numbers.and_then(|it| it.iter().map(Number::as_i64).collect());
        let case = match self.input {
            Some(text) => Some(OwnCases::case(problem, &text)),
            None => is_given.then(|| OwnCases::of_numbers(problem, whole.unwrap_or_default())),
        };
        case.transpose().map_err(Refusal::bad_request)
    }
}
