//! Which line of a fixed text is which line of the learner's.

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

fn diff(before: &str, after: &str) -> Vec<DiffOp> {
    let [before, after] = [before, after].map(|text| Vec::from_iter(text.lines().map(str::trim)));
    capture_diff_slices(Algorithm::Myers, &before, &after)
}

pub(crate) struct LineMap {
    /// For each line of the fixed text, its number in the learner's, and whether it is unchanged.
    origins: Vec<Option<(usize, bool)>>,
}

impl LineMap {
    pub(crate) fn new(before: &str, after: &str) -> Self {
        let mut origins = Vec::new();
        for (tag, mut old, new) in diff(before, after).iter().map(DiffOp::as_tag_tuple) {
            origins.extend(new.map(|_| old.next().map(|index| (index + 1, tag == DiffTag::Equal))));
        }
        Self { origins }
    }

    /// The number that a line of the fixed text has in the learner's, unless it is new.
    pub(crate) fn before(&self, line: usize) -> Option<usize> {
        self.origins.get(line.checked_sub(1)?)?.map(|(number, _)| number)
    }

    /// Whether a line of the learner's is still there, changed or not.
    pub(crate) fn survives(&self, line: usize) -> bool {
        self.origins.iter().flatten().any(|&(number, _)| number == line)
    }

    /// Whether it is still there, unchanged.
    pub(crate) fn is_kept(&self, line: usize) -> bool {
        self.origins.contains(&Some((line, true)))
    }
}

/// The lines of `before` that a fix changes, from 1. Where it only adds lines, it is the one after
/// them or, at the end of a block, the one before.
pub fn changed_lines(before: &str, after: &str) -> Vec<usize> {
    let [old_lines, new_lines] = [before, after].map(|text| Vec::from_iter(text.lines()));
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut changed, mut beside) = (Vec::new(), Vec::new());
    for (tag, old, new) in capture_diff_slices(Algorithm::Myers, &old_lines, &new_lines)
        .iter()
        .map(DiffOp::as_tag_tuple)
    {
        let goes_on =
            |next: &&str| !next.trim().is_empty() && indent(next) >= indent(new_lines[new.start]);
        match tag {
            DiffTag::Equal => {}
            DiffTag::Insert if old_lines.get(old.start).is_some_and(goes_on) => {
                beside.push(old.start + 1)
            }
            DiffTag::Insert => beside.push(old.start.max(1)),
            DiffTag::Delete | DiffTag::Replace => changed.extend(old.start + 1..=old.end),
        }
    }
    if changed.is_empty() { beside } else { changed }
}
