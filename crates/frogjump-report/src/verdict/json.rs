//! The object that `check --json` prints.

use frogjump_judge::{Diagnosis, Failure, Input, Repeats, Verdict};
use frogjump_terms::{Fault, Value};
use serde::Serialize;

use super::summary::{by_name, caveat, evidence};
use super::{Report, compile_message, verdict_of};
use frogjump_lesson::words::joined;

/// The fields of `check --json`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct CheckJson<'a> {
    verdict: &'static str,
    problem: &'static str,
    cases: usize,
    river: Option<&'a [u64]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    input: Option<&'a Input>,
    #[cfg_attr(test, ts(type = "unknown"))]
    expected: Option<&'a Value>,
    #[cfg_attr(test, ts(type = "unknown"))]
    got: Option<&'a Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    likely_cause: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    behaviour: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Vec<&'a [i64]>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(skip))]
    versions: Vec<VersionJson>,
}

#[derive(Serialize)]
struct VersionJson {
    line: usize,
    verdict: &'static str,
}

impl Report {
    /// The report for a program.
    pub fn json(&self) -> CheckJson<'_> {
        let mut json = CheckJson {
            verdict: self.verdict(),
            problem: self.problem.name(),
            ..CheckJson::default()
        };
        match self.result() {
            Ok(Verdict::Accepted(accepted)) => json.cases = accepted.cases,
            Ok(Verdict::Failed(failure)) => json.describe(failure),
            Err(error) => {
                json.message = Some(compile_message(error));
                json.line = error.line;
            }
        }
        if self.versions.len() > 1 {
            let versions = self.versions.iter();
            json.versions = versions
                .map(|it| VersionJson { line: it.line, verdict: verdict_of(&it.result) })
                .collect();
        }
        json
    }
}

impl<'a> CheckJson<'a> {
    fn describe(&mut self, failure: &'a Failure) {
        self.cases = failure.cases;
        let input = &failure.case.input;
        self.river = input.river().map(|river| river.stones());
        self.distance = input.distance();
        self.input = by_name(input);
        self.expected = Some(&failure.case.expected);
        let remarks = [evidence(failure, None), caveat(failure).map(String::from)];
        self.message = Some(joined(remarks.iter().flatten(), "\n")).filter(|said| !said.is_empty());
        match &failure.fault {
            Fault::WrongAnswer(got) => self.got = Some(got),
            Fault::Crash(crash) => self.line = crash.line,
            _ => {}
        }
        match &failure.diagnosis {
            Some(Diagnosis::Cause(cause)) => self.likely_cause = Some(cause),
            Some(Diagnosis::Behaviour(behaviour)) => self.behaviour = Some(behaviour),
            None => {}
        }
        if let Repeats::After(earlier) = &failure.repeats {
            self.after = Some(earlier.iter().map(|case| case.input.numbers()).collect());
        }
    }
}
