//! Does what the `debug` command does, for code that the page sends.

use frogjump_judge::{Case, Problem};
use frogjump_report::replies::DebugReply;
use frogjump_terms::{Error, Mistake, Shape};
use serde::Deserialize;
use serde_json::Number;

use super::code::CodeFields;
use super::refusal::Refusal;
use super::status::with_notes;
use crate::debug::own_case;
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
    /// The case to run, if an input was given. Of the two fields, the problem takes its own.
    fn case(self, problem: &dyn Problem) -> Result<Option<Case>, Refusal> {
        if self.stones.is_none() && self.distance.is_none() {
            return Ok(None);
        }
        let numbers = match problem.signature().takes {
            Shape::List => self.stones,
            _ => self.distance.map(|distance| vec![distance]),
        };
        let whole = numbers.and_then(|numbers| numbers.iter().map(Number::as_u64).collect());
        own_case(problem, whole.unwrap_or_default()).map(Some).map_err(Refusal::bad_request)
    }
}
