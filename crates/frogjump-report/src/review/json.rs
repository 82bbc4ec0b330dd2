//! The object that `debug --json` prints.

use std::collections::BTreeMap;

use frogjump::jump::River;
use frogjump_judge::{BlameKind, Input, WrongCell};
use frogjump_terms::{Datum, Fault, Recording, Step, Value};
use serde::Serialize;

use super::{Review, grid};

/// Many JSON readers refuse nesting of more than 128 levels, and each call takes two.
const DEEPEST: usize = 60;

/// The fields of `debug --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct DebugJson<'a> {
    problem: &'static str,
    river: Option<&'a [u64]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    input: Option<&'a Input>,
    #[cfg_attr(test, ts(type = "unknown"))]
    expected: &'a Value,
    #[cfg_attr(test, ts(type = "unknown"))]
    got: Option<&'a Value>,
    right: bool,
    printed: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    cut: bool,
    #[cfg_attr(test, ts(skip))]
    calls: Vec<CallJson<'a>>,
    fault: Option<FaultJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong_stone: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    wrong_cell: Option<CellJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    steps: Option<Vec<StepJson<'a>>>,
}

#[derive(Serialize)]
struct CellJson<'a> {
    table: &'a str,
    row: i64,
    column: i64,
    step: Option<usize>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    line: usize,
    depth: usize,
    changed: BTreeMap<&'a str, &'a Datum>,
}

impl<'a> From<&'a Step> for StepJson<'a> {
    fn from(step: &'a Step) -> Self {
        let changed = step.changes.iter().map(|change| (&*change.place, &change.value)).collect();
        Self { line: step.line, depth: step.depth, changed }
    }
}

#[derive(Serialize)]
struct CallJson<'a> {
    name: &'a str,
    args: &'a [i64],
    result: Option<&'a Value>,
    repeat: bool,
    calls: Vec<CallJson<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FaultJson {
    kind: &'static str,
    stone: u64,
    last: u64,
}

impl Review<'_> {
    /// The index of the last step that wrote this one cell, if the whole run is known.
    fn last_write(&self, WrongCell { table, place, .. }: &WrongCell) -> Option<usize> {
        let writes = |pair: &[Step]| match [&pair[0], &pair[1]].map(|step| step.value_of(table)) {
            [Some(old), Some(new)] => {
                pair[1].changes_any_of(table) && grid::written(old, new) == [*place]
            }
            _ => false,
        };
        self.steps()
            .windows(2)
            .rposition(writes)
            .filter(|_| !self.are_steps_cut())
            .map(|before| before + 1)
    }

    /// The review for a program.
    pub fn json(&self) -> DebugJson<'_> {
        let inspection = self.inspection;
        let (calls, is_cut) = self.recording().map(nested).unwrap_or_default();
        let (message, line) = match self.fault() {
            Some(Fault::Crash(crash)) => (Some(crash.message.clone()), crash.line),
            Some(fault) => (Some(self.closing_sentence()), fault.line()),
            None => (None, None),
        };
        let fault = inspection.blame.as_ref().map(|blame| {
            let kind = if blame.kind == BlameKind::Lost { "lost" } else { "invented" };
            FaultJson { kind, stone: blame.state.stone, last: blame.state.last }
        });
        DebugJson {
            problem: self.problem,
            river: self.river().map(River::stones),
            distance: inspection.case.input.distance(),
            input: crate::verdict::by_name(&inspection.case.input),
            expected: &inspection.case.expected,
            got: self.answer(),
            right: inspection.is_right,
            printed: self.printed,
            message,
            line,
            cut: is_cut || self.lists_steps && self.are_steps_cut(),
            calls,
            fault,
            reading: self.mapping(),
            first_wrong_stone: inspection.first_wrong_stone,
            wrong_cell: inspection.wrong_cell.as_ref().map(|cell| CellJson {
                table: &cell.table,
                row: cell.place.0,
                column: cell.place.1,
                step: self.last_write(cell).map(|index| index + 1),
            }),
            steps: self.lists_steps.then(|| self.steps().iter().map(StepJson::from).collect()),
        }
    }
}

/// The calls, each inside its caller, and whether any are left out.
fn nested(recording: &Recording) -> (Vec<CallJson<'_>>, bool) {
    let mut outermost = Vec::new();
    let mut depths: Vec<usize> = Vec::new();
    let mut is_cut = recording.is_cut;
    for (call, repeat) in recording.calls.iter().zip(recording.repeats()) {
        let depth = call.parent.map_or(0, |parent| depths[parent] + 1);
        depths.push(depth);
        if depth >= DEEPEST {
            is_cut = true;
            continue;
        }
        // The calls come in order, so the caller is the last one at its depth.
        let mut siblings: &mut Vec<CallJson> = &mut outermost;
        for _ in 0..depth {
            siblings = &mut siblings.last_mut().expect("a caller comes first").calls;
        }
        siblings.push(CallJson {
            name: &call.name,
            args: &call.args,
            result: call.result.as_ref(),
            repeat,
            calls: Vec::new(),
        });
    }
    (outermost, is_cut)
}
