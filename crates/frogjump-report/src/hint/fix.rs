//! One change to a learner's file, which has been proved by running it.

use std::collections::BTreeMap;

use frogjump_lesson::words::joined;
use frogjump_terms::{Difference, Mistake};
use serde::{Deserialize, Serialize};
use similar::{ChangeTag, TextDiff};

const LINES_AROUND_A_CHANGE: usize = 2;

/// One fix, as `hint --json` lists it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fix {
    /// The lines to look at, in the text that it applies to.
    pub lines: Vec<usize>,
    /// The kind of mistake.
    #[cfg_attr(test, ts(type = "string"))]
    pub kind: Mistake,
    /// What happens on those lines.
    pub says: String,
    /// The whole file, with this fix and those before it.
    pub source: String,
    /// The verdict on that file.
    pub then: String,
    /// The step that shows the mistake, if one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    pub at: Option<At>,
}

/// A step of the run on the failing input.
#[derive(Serialize, Deserialize)]
pub struct At {
    /// Its number, from 1.
    pub step: usize,
    /// The line that it runs.
    pub line: usize,
    /// The values that the sentence names.
    values: BTreeMap<String, serde_json::Value>,
}

impl From<&Difference> for At {
    fn from(difference: &Difference) -> Self {
        let values =
            difference.values.iter().map(|(name, value)| (name.clone(), serde_json::json!(value)));
        Self { step: difference.step + 1, line: difference.line, values: values.collect() }
    }
}

/// One line of a diff.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DiffLine {
    /// `+` for a line that is added, `-` for one that is removed, and a space for one that stays.
    pub(crate) sign: char,
    /// Its number in the fixed file if it is added, and otherwise in the learner's.
    pub(crate) number: usize,
}

impl DiffLine {
    /// Its text, given the text `before` the fix.
    pub(crate) fn code<'a>(&self, before: &'a str, fix: &'a Fix) -> &'a str {
        let text = if self.sign == '+' { &fix.source } else { before };
        text.lines().nth(self.number - 1).unwrap_or_default()
    }
}

impl Fix {
    /// Of its lines, the one on which the mistake shows, or else the first.
    pub(crate) fn main_line(&self) -> usize {
        let shown = self.at.as_ref().map(|at| at.line).filter(|line| self.lines.contains(line));
        shown.unwrap_or(self.lines[0])
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.then == "accepted"
    }

    /// The first level of a hint: where to look, and how far the fix gets.
    pub(crate) fn look(&self) -> String {
        let outlook = match &*self.then {
            "accepted" => "A small change there makes it pass the whole suite.",
            "time-limit" | "memory-limit" => {
                "A small change there helps, but more remains to do: the file then breaks a limit on time or memory."
            }
            _ => "A small change there helps, but more mistakes remain after it.",
        };
        let noun = if self.lines.len() == 1 { "line" } else { "lines" };
        format!("Look at {noun} {}. {outlook}", joined(&self.lines, ", "))
    }

    /// The lines that it changes in `before`, with a few on each side.
    pub(crate) fn diff(&self, before: &str) -> Vec<DiffLine> {
        let diff = TextDiff::from_lines(before, &self.source);
        let groups = diff.grouped_ops(LINES_AROUND_A_CHANGE);
        let changes = groups.iter().flatten().flat_map(|operation| diff.iter_changes(operation));
        changes
            .map(|change| {
                let sign = match change.tag() {
                    ChangeTag::Equal => ' ',
                    ChangeTag::Delete => '-',
                    ChangeTag::Insert => '+',
                };
                let index = change.old_index().or(change.new_index()).expect("it is in one file");
                DiffLine { sign, number: index + 1 }
            })
            .collect()
    }
}
