//! Says what happens where a mistake shows, with the learner's own names and values.
//!
//! A sentence tells what the run does and what the fixed run does. It never says what to write.

use frogjump_judge::{Diagnosis, Failure, Repeats};
use frogjump_lesson::words::{joined, on_line, shortened};
use frogjump_terms::{CrashKind, Datum, Difference, Event, Fault, Table};

use crate::verdict::{answer, on_input};

/// A longer value or piece of code is cut.
const LONGEST: usize = 60;

/// The second level of a hint. With no `difference`, it can only say how the file fails.
pub fn explanation(failure: &Failure, difference: Option<&Difference>) -> String {
    let shown = on_input(&failure.case);
    let leak = match failure.repeats {
        Repeats::After(_) => "An earlier call has left something behind. ",
        _ => "",
    };
    match (difference, &failure.diagnosis, &failure.fault) {
        (Some(difference), ..) => {
            let end = fault(failure)
                .filter(|_| !matches!(difference.event, Event::Crash(_) | Event::Result { .. }));
            let end = end.map_or(String::new(), |sentence| format!("\n{sentence}"));
            format!("{leak}{shown}, {}{end}", what_happens(difference))
        }
        (None, Some(Diagnosis::Behaviour(repeats)), fault) if fault.is_limit() => repeats.clone(),
        (None, _, Fault::WrongAnswer(got)) => format!(
            "{leak}{shown}, your code answers {}. It should answer {}.",
            answer(got),
            answer(&failure.case.expected)
        ),
        (None, ..) => fault(failure).unwrap_or_default(),
    }
}

/// How a run ends, if that is not with an answer.
pub(super) fn fault(failure: &Failure) -> Option<String> {
    let end = match &failure.fault {
        Fault::WrongAnswer(_) | Fault::TooCostly { .. } => return None,
        Fault::Crash(crash) if crash.kind == CrashKind::NoAnswer => {
            format!("gives no answer. {}", crash.message)
        }
        Fault::Crash(crash) => format!("crashes{}{}.", on_line(crash.line), why(crash.kind)),
        Fault::TimeLimit(_) => "does not answer in time.".into(),
        Fault::MemoryLimit(_) => format!("runs out of memory{}.", on_line(failure.fault.line())),
        Fault::OutputLimit(_) => "prints too much.".into(),
    };
    Some(format!("{}, your code {end}", on_input(&failure.case)))
}

fn why(kind: CrashKind) -> String {
    match kind {
        CrashKind::OutOfBounds { index, length } => {
            format!(": it uses index {index} where the length is {length}")
        }
        CrashKind::Overflow => ": a number is too large for its type".into(),
        CrashKind::DeepRecursion => ": its calls go too deep".into(),
        CrashKind::ChangedInLoop => ": it changes a collection while it loops over it".into(),
        _ => String::new(),
    }
}

/// Two sentences, of which the first starts with a small letter or with code.
pub fn what_happens(Difference { line, values, event, .. }: &Difference) -> String {
    let mut values =
        Vec::from_iter(values.iter().map(|(name, value)| format!("`{name}` is {value}")));
    let values = match values.pop() {
        Some(last) if values.is_empty() => format!(", {last}"),
        Some(last) => format!(", {} and {last}", joined(values, ", ")),
        None => String::new(),
    };
    let joint = match event {
        _ if values.is_empty() => "",
        Event::Test { .. } | Event::Loop { test: Some(_), .. } => " so",
        _ => " and",
    };
    let (does, should) = contrast(event);
    format!("at line {line}{values},{joint} {does}. {should}.")
}

/// What the step does, and what it should do.
fn contrast(event: &Event) -> (String, String) {
    let code =
        |text: &str| format!("`{}`", shortened(joined(text.split_whitespace(), " "), LONGEST));
    match event {
        Event::Test { code: test, is_true } => {
            (format!("{} is {is_true}", code(test)), format!("It should be {} here", !is_true))
        }
        Event::Loop { test, ends } => {
            let test = test
                .as_deref()
                .map_or(String::new(), |it| format!("{} is {} and ", code(it), !ends));
            let (does, should) =
                if *ends { ("ends", "run once more") } else { ("runs once more", "end here") };
            (format!("{test}the loop {does}"), format!("It should {should}"))
        }
        Event::Value { place, got: Some(Datum::List(got)), wanted: Some(Datum::List(wanted)) }
            if got.len() != wanted.len()
                && got.len().max(wanted.len()) < Table::MAX_LENGTH
                && got.len() > 6 =>
        {
            (
                format!("`{place}` gets {} items", got.len()),
                format!("It should get {}", wanted.len()),
            )
        }
        Event::Value { place, got, wanted } => {
            let becomes = |value: &Datum| shortened(value, LONGEST);
            (
                got.as_ref().map_or(format!("`{place}` does not change"), |it| {
                    format!("`{place}` becomes {}", becomes(it))
                }),
                wanted.as_ref().map_or("It should not change here".into(), |it| {
                    format!("It should become {}", becomes(it))
                }),
            )
        }
        Event::Missing { place, wanted } => (
            "something is missing".into(),
            format!("`{place}` should become {} at this point", shortened(wanted, LONGEST)),
        ),
        Event::Call { made, wanted } => (
            made.as_ref()
                .map_or("no further call is made".into(), |it| format!("`{it}` is called")),
            wanted.as_ref().map_or("That call should not be made".into(), |it| {
                format!("The next call should be `{it}`")
            }),
        ),
        Event::Result { call, got, wanted } => (
            got.as_ref().map_or(format!("`{call}` returns"), |it| {
                format!("`{call}` returns {}", shortened(it, LONGEST))
            }),
            wanted.as_ref().map_or("It should return something else".into(), |it| {
                format!("It should return {}", shortened(it, LONGEST))
            }),
        ),
        Event::Turn { to, wanted } => (
            to.map_or("the function ends".into(), |to| format!("the run goes on at line {to}")),
            wanted.map_or("It should not".into(), |line| format!("It should go on at line {line}")),
        ),
        Event::LastRound => {
            ("the loop begins its last round".into(), "It should run once more after this".into())
        }
        Event::Break => ("the loop ends".into(), "It should go on".into()),
        Event::Unguarded => {
            ("the line runs".into(), "A check for this case is missing before it".into())
        }
        Event::Crash(kind) => (
            format!("the line crashes{}", why(*kind)),
            "It should not do that with these values".into(),
        ),
    }
}
