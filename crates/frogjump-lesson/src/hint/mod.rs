//! A hint: where to look, what is wrong there, and the change. Without a mend, the next idea.

mod ideas;
mod sentences;
mod text;

use frogjump_terms::Slip;
use serde::Serialize;
use similar::{ChangeTag, DiffTag, TextDiff};

use crate::verdict::{CheckJson, Report};
pub use ideas::Standing;
pub(crate) use sentences::what_is_wrong;

const LINES_AROUND_A_CHANGE: usize = 2;

/// What `hint` found.
pub struct Hint {
    /// The verdict on the file as it is.
    pub report: Report,
    /// There is none for a file that is right, or that does not compile.
    pub help: Option<Help>,
}

/// The help that a failing file gets.
pub enum Help {
    /// A small change makes it right.
    Mend(Mend),
    /// None was found, so it gets the next idea for where the learner stands.
    Idea(Standing),
}

/// A change to the learner's own file, which the whole suite has accepted.
pub struct Mend {
    /// The file as it is.
    pub before: String,
    /// The mended file.
    pub after: String,
    /// The same, in the bytes of the learner's own file wherever the text is not changed.
    pub to_save: Vec<u8>,
    /// What was wrong: one thing, or two.
    pub flaws: Vec<Flaw>,
}

/// One mistake that a mend removes.
pub struct Flaw {
    /// Its kind.
    pub slip: Slip,
    /// The piece of the learner's code that it is about.
    pub subject: String,
}

impl Mend {
    /// The lines that change, from 1. Where lines are only added, it has those on both sides.
    pub fn lines(&self) -> Vec<usize> {
        let last = self.before.lines().count();
        let mut lines = Vec::new();
        for change in TextDiff::from_lines(&self.before, &self.after).ops() {
            let old = change.old_range();
            match change.tag() {
                DiffTag::Equal => {}
                DiffTag::Insert => lines.extend([old.start, old.start + 1]),
                DiffTag::Delete | DiffTag::Replace => lines.extend(old.start + 1..=old.end),
            }
        }
        lines.retain(|line| (1..=last).contains(line));
        lines.dedup();
        lines
    }

    /// How many lines are changed, added or removed. A line that only moves counts once.
    pub(crate) fn size(&self) -> usize {
        let signs = Vec::from_iter(self.diff().into_iter().map(|line| line.sign));
        let count = |sign: char| signs.iter().filter(|&&it| it == sign).count();
        count('+').max(count('-')).max(self.flaws.len())
    }

    /// The lines that change, with a few on each side.
    pub(crate) fn diff(&self) -> Vec<DiffLine> {
        let diff = TextDiff::from_lines(&self.before, &self.after);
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

/// One line of a diff.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DiffLine {
    /// `+` for a line that is added, `-` for one that is removed, and a space for one that stays.
    pub(crate) sign: char,
    /// Its number in the mended file if it is added, and otherwise in the learner's.
    pub(crate) number: usize,
}

/// What `hint --json` prints.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintJson<'a> {
    #[serde(flatten)]
    check: CheckJson<'a>,
    mend: Option<MendJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    idea: Option<[String; 3]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MendJson<'a> {
    lines: Vec<usize>,
    says: String,
    source: &'a str,
}

impl Hint {
    /// The mend, if one was found.
    pub fn mend(&self) -> Option<&Mend> {
        match &self.help {
            Some(Help::Mend(mend)) => Some(mend),
            _ => None,
        }
    }

    /// The hint for a program. It holds every level.
    pub fn json(&self) -> HintJson<'_> {
        let mend = self.mend().zip(self.report.failure()).map(|(mend, failure)| MendJson {
            lines: mend.lines(),
            says: what_is_wrong(mend, failure),
            source: &mend.after,
        });
        let idea = match self.help {
            Some(Help::Idea(standing)) => Some(standing.steps(self.report.problem)),
            _ => None,
        };
        HintJson { check: self.report.json(), mend, idea }
    }
}
