//! Does what the `hint` command does, for code that the page sends.

use frogjump_report::hint::Hint;
use frogjump_report::replies::HintReply;
use frogjump_report::verdict::Report;

use super::code::CodeFields;
use super::refusal::Refusal;
use crate::job::Job;

/// Looks for fixes, and returns the hint as JSON.
pub fn hint(fields: CodeFields, job: Job) -> Result<String, Refusal> {
    let problem = fields.wanted()?.usual_problem();
    let hint = match fields.submission()? {
        Ok(submission) => crate::hint::hint(&submission, job)?,
        Err(error) => Hint { report: Report::compile_error(problem, error), help: None },
    };
    Ok(serde_json::to_string(&HintReply::new(&hint)).expect("the data is plain"))
}
