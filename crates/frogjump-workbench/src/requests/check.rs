//! Does what the `check` command does, for code that the page sends.

use frogjump_report::replies::CheckReply;
use frogjump_report::verdict::Report;

use super::code::CodeFields;
use super::refusal::Refusal;
use super::status::with_notes;
use crate::job::Job;

/// Judges the code, and returns the report as JSON.
pub fn check(fields: CodeFields, job: Job) -> Result<String, Refusal> {
    let wanted = fields.wanted()?;
    let (report, notes) = match fields.submission()? {
        Ok(submission) => with_notes(job, |job| crate::check::check(&submission, job)),
        Err(error) => (Ok(Report::compile_error(wanted.usual_problem(), error)), Vec::new()),
    };
    let report = report?;
    Ok(serde_json::to_string(&CheckReply::new(&report, notes)).expect("the data is plain"))
}
