//! Says how a traced run comes to repeat its work: what became of its memo, or what its loop did.

use std::collections::BTreeMap;

use frogjump_terms::{Call, Datum, Fault, Recording, Step, StepKind, Value};

use crate::schedule::TINY;
use crate::{Case, Failure, Problem};

/// Three states can lead to a state, so even a loop that handles each once may queue it this often.
const MOST_WAYS_IN: usize = 3;

/// A case that is small enough to follow, if repeated work may be why the solution broke a limit.
pub fn small_case(problem: &dyn Problem, failure: &Failure) -> Option<Case> {
    let is_too_costly = matches!(failure.fault, Fault::TooCostly { .. });
    let may_repeat =
        failure.fault.is_limit() && !is_too_costly && failure.case.input.weight() > TINY;
    problem.case("repeats", problem.examples().repeats).filter(|_| may_repeat)
}

/// What is repeated most often and what became of any memo, if the run repeats work.
pub fn sentences(recording: &Recording) -> Option<String> {
    let Some(waste) = recording.waste() else { return loop_sentence(recording) };
    let memo = memo_sentence(recording, waste.call).map_or(String::new(), |it| format!("\n{it}"));
    Some(format!("`{}` is worked out {} times.{memo}", waste.call, waste.times))
}

/// What a table held for `call`, from when it was first worked out until it was worked out again.
pub fn memo_sentence(recording: &Recording, call: &Call) -> Option<String> {
    let recurses = recording.recurses();
    let works_it_out = |step: &Step| {
        let StepKind::Call(index) = step.kind else { return false };
        let other = &recording.calls[index];
        recurses[index] && other.name == call.name && other.args == call.args
    };
    let mut beginnings =
        (0..recording.steps.len()).filter(|&at| works_it_out(&recording.steps[at]));
    let steps = &recording.steps[beginnings.next()?..=beginnings.next()?];
    let names = || steps[0].variables.iter().map(|(name, _)| name);
    let stored = names().find_map(|name| stored_sentence(name, steps, call));
    stored.or_else(|| names().find_map(|name| unchanged_sentence(name, steps, call)))
}

/// For a table in which one of the `steps` stores the call.
fn stored_sentence(name: &str, steps: &[Step], call: &Call) -> Option<String> {
    let before = entry(steps.first()?, name, call);
    let is_store = |step: &&Step| {
        step.changes_any_of(name) && entry(step, name, call).is_some_and(|it| Some(it) != before)
    };
    let line = steps.iter().find(is_store)?.line;
    let fate = if entry(steps.last()?, name, call) == before {
        "but it is gone when the same call comes again, so it is never found"
    } else {
        "and it is still there when the same call comes again, yet that is worked out anyway"
    };
    Some(format!("Line {line} stores an entry for `{call}` in `{name}`, {fate}."))
}

/// For a table whose cell held the call's result from the start.
fn unchanged_sentence(name: &str, steps: &[Step], call: &Call) -> Option<String> {
    let result = call.result.as_ref()?;
    let number = match result {
        Value::Bool(truth) => i64::from(*truth),
        Value::Whole(number) => *number,
        _ => return None,
    };
    let holds_result = |step| entry(step, name, call) == Some(vec![number]);
    (holds_result(steps.first()?) && holds_result(steps.last()?)).then(|| {
        format!(
            "`{name}` holds {result} for `{call}` when that call comes again, yet it is worked out \
             anyway. The cell held the same before the first time, so a known {result} looks like \
             one that is not known yet."
        )
    })
}

/// What a table holds under the call's arguments after `step`. For a member of a set it is empty.
fn entry(step: &Step, name: &str, call: &Call) -> Option<Vec<i64>> {
    let table = step.value_of(name).filter(|value| value.is_container())?;
    // A state is at most two numbers. Any other argument, such as the number of stones, is no key.
    let keys = call.args.len().min(2);
    let is_for_call = |row: &Vec<i64>| call.args.windows(keys).any(|key| row.starts_with(key));
    table.rows().into_iter().find(is_for_call).map(|row| row[keys..].to_vec())
}

/// The state that a loop takes from its stack or queue most often, if that is too often.
pub fn loop_sentence(recording: &Recording) -> Option<String> {
    let mut times = BTreeMap::<_, usize>::new();
    for (before, after) in recording.steps.iter().zip(recording.steps.iter().skip(1)) {
        for (name, now) in after.variables.iter().filter(|_| before.depth == after.depth) {
            if let Some(state) = before.value_of(name).and_then(|then| taken_state(then, now)) {
                *times.entry((name, state)).or_default() += 1;
            }
        }
    }
    let ((name, state), times) = times.into_iter().max_by_key(|&(_, times)| times)?;
    (times > MOST_WAYS_IN).then(|| {
        format!("{state} is taken from `{name}` {times} times, though once would be enough.")
    })
}

/// The pair of numbers that has left either end of a list.
fn taken_state<'a>(then: &'a Datum, now: &Datum) -> Option<&'a Datum> {
    let (Datum::List(then), Datum::List(now)) = (then, now) else { return None };
    let ends = [then.split_last()?, then.split_first()?];
    let (taken, _) = ends.into_iter().find(|(_, rest)| rest == now)?;
    matches!(taken, Datum::Tuple(parts) | Datum::List(parts) if parts.len() > 1).then_some(taken)
}
