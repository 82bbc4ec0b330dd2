//! Turns a tracer's lines into recordings.

use frogjump_terms::{Call, Recording, Shape, Table, Value};

use super::literal;
use super::stepper::Stepper;

/// One recording for each call of the function called `entry`. A line that makes no sense is passed
/// over, since the run may have been stopped halfway through one.
pub(crate) fn read(text: &str, entry: &str) -> Vec<Recording> {
    let mut runs: Vec<(Recording, Stepper)> = Vec::new();
    // The calls in progress. Those outside a recording, and the solution's own, have no index.
    let mut open: Vec<Option<usize>> = Vec::new();
    let mut is_recording = false;
    for line in text.lines() {
        let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
        if kind == "call" && open.is_empty() {
            is_recording = rest.split(' ').nth(1) == Some(entry);
            if is_recording {
                runs.push((Recording::default(), Stepper::after(runs.last().map(|run| &run.1))));
            }
            open.push(None);
            continue;
        }
        let current = runs.last_mut().filter(|_| is_recording);
        match (kind, current) {
            ("call", Some((recording, stepper))) => {
                let call = call(rest, open.last().copied().flatten());
                open.push(call.is_some().then_some(recording.calls.len()));
                if let Some(call) = call {
                    stepper.call(call.line, recording.calls.len());
                    recording.calls.push(call);
                }
            }
            ("call", None) => open.push(None),
            ("return", current) => {
                if let Some((index, (recording, stepper))) = open.pop().flatten().zip(current) {
                    recording.calls[index].result = result(rest);
                    stepper.end_call(index);
                }
            }
            ("cut", current) => {
                // No more is written of the calls in progress, apart from the outermost.
                open.truncate(1);
                if let Some((recording, stepper)) = current {
                    recording.is_cut = true;
                    stepper.cut();
                }
            }
            ("table", Some((recording, _))) => add_table(recording, rest),
            ("line", Some((_, stepper))) => {
                rest.parse().into_iter().for_each(|it| stepper.line(it))
            }
            ("look", Some((_, stepper))) => stepper.look(rest),
            ("see", Some((_, stepper))) => stepper.see(rest),
            ("enough", Some((_, stepper))) => stepper.cut(),
            _ => {}
        }
    }
    runs.into_iter().map(|(recording, stepper)| stepper.added_to(recording)).collect()
}

fn call(text: &str, parent: Option<usize>) -> Option<Call> {
    let mut words = text.split(' ');
    let (line, name) = (words.next()?.parse().ok()?, words.next()?);
    let args = words.filter_map(|word| word.parse().ok()).collect();
    Some(Call { name: crate::messages::printable([name]), line, args, result: None, parent })
}

fn result(text: &str) -> Option<Value> {
    text.parse().ok().map(Value::Whole).or_else(|| Value::parse(text, Shape::Bool))
}

/// A later table replaces one of the same name, since the solution's own function returns last.
fn add_table(recording: &mut Recording, text: &str) {
    let table = text.split_once(' ').filter(|(_, value)| value.starts_with(['[', '{']));
    let Some((name, value)) = table else { return };
    let name = crate::messages::printable([name]);
    recording.tables.retain(|table| table.name != name);
    recording.tables.push(Table::new(name, literal::parse(value)));
}
