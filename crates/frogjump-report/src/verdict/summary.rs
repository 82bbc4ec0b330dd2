//! The report as plain data, from which the terminal and the page each word their own.
//!
//! A sentence that both of them say is worded here. None may name a flag, since the page has none.

use frogjump_judge::{
    Accepted, Case, Diagnosis, Failure, Input, Problem, Repeats, Smallness, Verdict,
};
use frogjump_terms::{CompileError, Fault, Shortage, Value};
use serde::Serialize;

use super::outlook::{self, NextProblem};
use super::{Report, Version, illegal_route, verdict_of};
use frogjump_lesson::screen::Screen;
use frogjump_lesson::words::{abridged, counted, duration, grouped, on_line};

/// A longer river is shown by this many stones from each end.
const STONES_AT_EACH_END: usize = 12;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    /// What was found in the version that counts, which is the last.
    pub(crate) finding: Finding,
    /// A line on each version, as in `line 3: accepted`. Empty if the file has only one.
    pub(crate) versions: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Finding {
    Accepted(Acceptance),
    Failed(Box<Rejection>),
    /// The fields are those of [`CompileError`].
    CompileError {
        message: String,
        line: Option<usize>,
        other_function: Option<String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Acceptance {
    /// A sentence on the inputs that it got right.
    pub(crate) extent: String,
    /// A sentence on its slowest river. A distance has none.
    pub(crate) slowest: Option<String>,
    /// How its time grows, beside that of the known solutions.
    pub(crate) growth: String,
    pub(crate) next: NextProblem,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rejection {
    /// The kind of fault, such as `Wrong answer.`
    pub(crate) fault: &'static str,
    /// A sentence on the size of the input that it fails on.
    pub(crate) place: String,
    /// There are none if no one input is to blame.
    pub(crate) facts: Option<Facts>,
    /// How many other inputs must run first for it to fail, and the last of them.
    pub(crate) after_count: usize,
    pub(crate) last_before: Option<String>,
    /// The solution's answer, if it gave one.
    pub(crate) got: Option<String>,
    /// The time after which it was stopped, if it was.
    pub(crate) time_limit: Option<String>,
    /// The line on which it crashed or ran out of memory.
    pub(crate) line: Option<usize>,
    /// The message of a crash, the limit that it broke, or a drawing of its illegal route.
    pub(crate) evidence: Option<String>,
    /// Why the input alone may not show the fault again.
    pub(crate) caveat: Option<&'static str>,
    pub(crate) diagnosis: Option<String>,
    /// A small input on which it repeats work, which is better to watch than the failing one.
    #[cfg_attr(test, ts(type = "number[] | null"))]
    small_input: Option<Vec<u64>>,
}

/// A case in words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Facts {
    /// `river` or `distance`.
    pub(crate) input_name: &'static str,
    pub(crate) input: String,
    pub(crate) expected: String,
}

impl Report {
    /// Any drawing in it is made for `screen`.
    pub(crate) fn summary(&self, screen: Screen) -> Summary {
        let finding = match self.result() {
            Ok(Verdict::Accepted(accepted)) => {
                Finding::Accepted(Acceptance::new(accepted, self.problem))
            }
            Ok(Verdict::Failed(failure)) => Finding::Failed(Rejection::new(failure, screen).into()),
            Err(error) => {
                let CompileError { message, line, other_function, .. } = error.clone();
                Finding::CompileError { message, line, other_function }
            }
        };
        let versions = match &self.versions[..] {
            [_] => Vec::new(),
            several => several.iter().map(version_line).collect(),
        };
        Summary { finding, versions }
    }
}

fn version_line(Version { line, result }: &Version) -> String {
    let detail = match result {
        Ok(Verdict::Accepted(_)) => String::new(),
        Ok(Verdict::Failed(failure)) => format!(" on {}", input(&failure.case)),
        Err(error) => {
            let complaint =
                error.message.lines().find(|line| line.to_lowercase().contains("error"));
            complaint.map_or(String::new(), |complaint| format!(": {}", complaint.trim()))
        }
    };
    format!("line {line}: {}{detail}", verdict_of(result).replace('-', " "))
}

impl Acceptance {
    fn new(accepted: &Accepted, problem: &dyn Problem) -> Self {
        let Accepted { cases, slowest: (slowest, took), .. } = accepted;
        let growth = outlook::growth(accepted);
        let next = NextProblem::after(problem);
        if let Input::Distance(_) = slowest.input {
            let extent = "Right at every distance from 1 to 45.".into();
            return Self { extent, slowest: None, growth, next };
        }
        let extent = format!("Right on all {}.", counted(cases, "river"));
        let stones = counted(slowest.input.size(), "stone");
        let took = duration(took.as_secs_f64());
        let slowest = format!("Slowest: {stones} ({}) in {took}.", slowest.kind);
        Self { extent, slowest: Some(slowest), growth, next }
    }
}

impl Rejection {
    fn new(failure: &Failure, screen: Screen) -> Self {
        let earlier = match &failure.repeats {
            Repeats::After(earlier) => &earlier[..],
            _ => &[],
        };
        let mut rejection = Self {
            fault: fault_name(&failure.fault),
            place: place(failure),
            facts: Some(Facts::new(&failure.case)),
            after_count: earlier.len(),
            last_before: earlier.last().map(input),
            got: None,
            time_limit: None,
            line: failure.fault.line(),
            evidence: evidence(failure, Some(screen)),
            caveat: caveat(failure),
            diagnosis: diagnosis(failure),
            small_input: failure.small_case.as_ref().map(|case| case.input.numbers().to_vec()),
        };
        match &failure.fault {
            Fault::WrongAnswer(got) => rejection.got = Some(answer(got)),
            Fault::TimeLimit(limit) => rejection.time_limit = Some(duration(limit.as_secs_f64())),
            Fault::TooCostly { .. } => rejection.facts = None,
            Fault::Crash(_) | Fault::MemoryLimit(_) | Fault::OutputLimit(_) => {}
        }
        rejection
    }
}

impl Facts {
    pub(super) fn new(case: &Case) -> Self {
        let input_name = if case.input.distance().is_some() { "distance" } else { "river" };
        Self { input_name, input: input(case), expected: answer(&case.expected) }
    }
}

/// The kind of fault as a sentence, such as `Wrong answer.`
pub fn fault_name(fault: &Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer(_) => "Wrong answer.",
        Fault::Crash(_) => "Crash.",
        Fault::TimeLimit(_) | Fault::TooCostly { .. } => "Time limit.",
        Fault::MemoryLimit(_) => "Memory limit.",
        Fault::OutputLimit(_) => "Output limit.",
    }
}

fn place(failure: &Failure) -> String {
    if let Fault::TooCostly { .. } = failure.fault {
        return format!(
            "Its first {} are right, but it is too slow.",
            counted(failure.cases, "answer")
        );
    }
    let claim = match failure.repeats {
        Repeats::Alone(Smallness::Smallest) => ", the smallest possible",
        Repeats::Alone(Smallness::EveryStoneNeeded) => ", none of which can be dropped",
        _ => "",
    };
    let place = match &failure.case.input {
        Input::Distance(distance) if claim.is_empty() => format!("at a distance of {distance}"),
        Input::Distance(distance) => format!("at a distance of {distance}, and at no shorter one"),
        Input::River(river) => {
            format!("on a river of {}{claim}", counted(river.stones().len(), "stone"))
        }
    };
    format!("It fails {place}.")
}

/// Without a screen, an illegal route is named but not drawn.
pub(super) fn evidence(failure: &Failure, screen: Option<Screen>) -> Option<String> {
    match &failure.fault {
        Fault::WrongAnswer(got) => illegal_route(&failure.case, got, screen),
        Fault::TimeLimit(_) => None,
        Fault::TooCostly { limit, quickest } => Some(format!(
            "All the inputs would take over {} minutes, far more than LeetCode allows.\n\
             Its quickest call took {}.",
            limit.as_secs() / 60,
            duration(quickest.as_secs_f64())
        )),
        Fault::Crash(crash) => Some(crash.message.clone()),
        Fault::MemoryLimit(Shortage::Held(bytes)) => {
            Some(format!("It held more than {} MiB of memory.", grouped(bytes >> 20)))
        }
        Fault::MemoryLimit(Shortage::Refused { line }) => {
            Some(format!("It asked for more memory than it may have{}.", on_line(*line)))
        }
        Fault::OutputLimit(bytes) => {
            Some(format!("It printed more than {} MiB on this input.", bytes >> 20))
        }
    }
}

pub(super) fn caveat(failure: &Failure) -> Option<&'static str> {
    match failure.repeats {
        Repeats::Alone(_) => None,
        Repeats::After(_) => Some(
            "It fails on this input only after earlier calls in the same process, so state leaks between calls.",
        ),
        Repeats::Sometimes => Some("It failed on this input once, and not when it was run again."),
    }
}

pub(super) fn diagnosis(failure: &Failure) -> Option<String> {
    Some(match failure.diagnosis.as_ref()? {
        Diagnosis::Cause(cause) => format!("Likely cause: {cause}"),
        Diagnosis::Behaviour(behaviour) => format!("What it does: {behaviour}"),
    })
}

/// An answer in words. A long list loses its middle.
pub(crate) fn answer(value: &Value) -> String {
    match value {
        Value::List(items) => format!("[{}]", abridged(items, STONES_AT_EACH_END, ",")),
        other => other.to_string(),
    }
}

/// Whether the river is too long for a report to show all of it.
pub fn is_shortened(case: &Case) -> bool {
    case.input.size() > 2 * STONES_AT_EACH_END
}

/// The input as LeetCode's box for test cases takes it. A long river loses its middle.
pub(crate) fn input(case: &Case) -> String {
    let Input::River(river) = &case.input else { return case.input.to_string() };
    let kept = if is_shortened(case) { STONES_AT_EACH_END / 2 } else { STONES_AT_EACH_END };
    format!("[{}]", abridged(river.stones(), kept, ","))
}
