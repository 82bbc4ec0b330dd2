//! The report as plain data, which the terminal and the pages each lay out.
//!
//! Every sentence is worded here. None may name a flag, since a page has none.

use frogjump_judge::{
    Accepted, Case, Diagnosis, Failure, Input, Problem, Repeats, Smallness, Verdict,
};
use frogjump_terms::{CompileError, Fault, Shortage, Value};
use serde::Serialize;

use super::outlook::{self, NextProblem};
use super::{Report, Version, illegal_route, verdict_of};
use frogjump_lesson::screen::Screen;
use frogjump_lesson::words::{abridged, counted, duration, grouped, joined, on_line};

/// A longer list is shown by this many items from each end.
const ITEMS_AT_EACH_END: usize = 12;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    /// What was found in the version that counts, which is the last.
    pub(crate) finding: Finding,
    /// A line on each version, as in `line 3: accepted`. Empty if the file has only one.
    pub(crate) versions: Vec<String>,
    /// Says which problem was judged, if the function's name leaves that open.
    pub(crate) judged: Option<String>,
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
    /// A sentence on its slowest input. A distance has none.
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
    /// The input and the two answers, each after its name. There are none if no one input is to blame.
    pub(crate) rows: Vec<Row>,
    pub(crate) witness: Option<Witness>,
    /// The line on which it crashed or ran out of memory.
    pub(crate) line: Option<usize>,
    /// The message of a crash, the limit that it broke, or a drawing of its illegal route.
    pub(crate) evidence: Option<String>,
    /// Why the input alone may not show the fault again.
    pub(crate) caveat: Option<&'static str>,
    pub(crate) diagnosis: Option<String>,
    /// The input on which to watch it run, in full, unless others must run before it.
    to_watch: Option<String>,
    /// Whether that is a small one on which it repeats work, in place of the failing one.
    is_stand_in: bool,
}

pub(crate) type Row = (&'static str, String);

/// What bears out the right answer to a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Witness {
    pub(crate) sentence: String,
    /// Each item, and how often the choice takes it. A list that is too long to draw has none.
    pub(crate) items: Vec<(i32, usize)>,
}

impl Witness {
    pub(crate) fn new(problem: &dyn Problem, case: &Case) -> Option<Self> {
        let witness = problem.witness(&case.input)?;
        let times = |index: usize| witness.chosen.iter().filter(|&&chosen| chosen == index).count();
        let list = case.input.list().iter().filter(|_| !is_shortened(case));
        let items = list.enumerate().map(|(index, &item)| (item as i32, times(index))).collect();
        Some(Self { sentence: witness.sentence, items })
    }
}

impl Report {
    /// Any drawing in it is made for `screen`.
    pub(crate) fn summary(&self, screen: Screen) -> Summary {
        let finding = match self.result() {
            Ok(Verdict::Accepted(accepted)) => {
                Finding::Accepted(Acceptance::new(accepted, self.problem))
            }
            Ok(Verdict::Failed(failure)) => {
                Finding::Failed(Rejection::new(failure, self.problem, screen).into())
            }
            Err(error) => {
                let CompileError { message, line, other_function, .. } = error.clone();
                Finding::CompileError { message, line, other_function }
            }
        };
        let versions = match &self.versions[..] {
            [_] => Vec::new(),
            several => several.iter().map(version_line).collect(),
        };
        let description = self.problem.description();
        let judged = description
            .has_namesakes
            .then(|| format!("It was judged as \"{}\".", description.title()));
        Summary { finding, versions, judged }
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
        let growth = outlook::growth(accepted, problem);
        let next = NextProblem::after(problem);
        if slowest.input.distance().is_some() {
            let extent = "Right at every distance from 1 to 45.".into();
            return Self { extent, slowest: None, growth, next };
        }
        let noun = if problem.takes_river() { "river" } else { "input" };
        let extent = format!("Right on all {}.", counted(cases, noun));
        let items = counted(slowest.input.list().len(), problem.description().item);
        let took = duration(took.as_secs_f64());
        let slowest = format!("Slowest: {items} ({}) in {took}.", slowest.kind);
        Self { extent, slowest: Some(slowest), growth, next }
    }
}

impl Rejection {
    fn new(failure: &Failure, problem: &dyn Problem, screen: Screen) -> Self {
        let after = match &failure.repeats {
            Repeats::After(earlier) if earlier.len() == 1 => Some(input(&earlier[0])),
            Repeats::After(earlier) => Some(counted(earlier.len(), "other input")),
            _ => None,
        };
        let got = match &failure.fault {
            Fault::WrongAnswer(got) => Some(answer(got)),
            Fault::TimeLimit(limit) => Some(format!("none in {}", duration(limit.as_secs_f64()))),
            Fault::TooCostly { .. } => None,
            Fault::Crash(_) | Fault::MemoryLimit(_) | Fault::OutputLimit(_) => Some("none".into()),
        };
        let watched = failure.small_case.as_ref().unwrap_or(&failure.case);
        Self {
            fault: fault_name(&failure.fault),
            place: place(failure, problem),
            witness: got.as_ref().and_then(|_| Witness::new(problem, &failure.case)),
            to_watch: after.is_none().then(|| watched.input.to_string()),
            is_stand_in: failure.small_case.is_some(),
            rows: after
                .map(|it| ("after", it))
                .into_iter()
                .chain(got.into_iter().flat_map(|got| rows(&failure.case, got)))
                .collect(),
            line: failure.fault.line(),
            evidence: evidence(failure, Some(screen)),
            caveat: caveat(failure),
            diagnosis: diagnosis(failure),
        }
    }
}

/// The input, the right answer and the solution's.
pub(super) fn rows(case: &Case, got: String) -> Vec<Row> {
    let mut rows = match by_name(&case.input) {
        Some(input) => input.arguments().map(|(name, value)| (name, answer(&value))).collect(),
        None => {
            vec![(if case.input.river().is_some() { "river" } else { "distance" }, input(case))]
        }
    };
    rows.extend([("correct answer", answer(&case.expected)), ("your answer", got)]);
    rows
}

/// The input, if it goes by the names of its parameters, and is neither a river nor a distance.
pub(crate) fn by_name(input: &Input) -> Option<&Input> {
    Some(input).filter(|it| it.river().is_none() && it.distance().is_none())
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

fn place(failure: &Failure, problem: &dyn Problem) -> String {
    if let Fault::TooCostly { .. } = failure.fault {
        return format!(
            "Its first {} are right, but it is too slow.",
            counted(failure.cases, "answer")
        );
    }
    let claim = match failure.repeats {
        Repeats::Alone(Smallness::Smallest) => ", the smallest possible",
        Repeats::Alone(Smallness::EveryItemNeeded) => ", none of which can be dropped",
        _ => "",
    };
    let input = &failure.case.input;
    let items = counted(input.list().len(), problem.description().item);
    let place = match input.distance() {
        Some(distance) if claim.is_empty() => format!("at a distance of {distance}"),
        Some(distance) => format!("at a distance of {distance}, and at no shorter one"),
        None if problem.takes_river() => format!("on a river of {items}{claim}"),
        None => format!("on {items}{claim}"),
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
        Value::List(items) => format!("[{}]", abridged(items, ITEMS_AT_EACH_END, ",")),
        other => other.to_string(),
    }
}

/// Whether the list is too long for a report to show all of it.
pub fn is_shortened(case: &Case) -> bool {
    case.input.size() > 2 * ITEMS_AT_EACH_END
}

/// The input in words. A long list loses its middle.
pub(crate) fn input(case: &Case) -> String {
    let kept = if is_shortened(case) { ITEMS_AT_EACH_END / 2 } else { ITEMS_AT_EACH_END };
    let list = Some(case.input.list()).filter(|list| !list.is_empty());
    let list = list.map(|list| format!("[{}]", abridged(list, kept, ",")));
    joined(list.into_iter().chain(case.input.number().map(|number| number.to_string())), " and ")
}

/// The words that open a sentence about a case, as in `On [0,1]` or `For n = 3`.
pub fn on_input(case: &Case) -> String {
    if case.input.river().is_some() {
        return format!("On {}", input(case));
    }
    let arguments =
        case.input.arguments().map(|(name, value)| format!("{name} = {}", answer(&value)));
    format!("For {}", joined(arguments, " and "))
}
