//! A patch: what one rule makes of one place in a file.

use std::collections::HashSet;
use std::ops::Range;

use frogjump_runner::syntax::Edits;
use frogjump_terms::Mistake;

use crate::code::Code;
use crate::rules::{self, Cost};

/// One piece of text, and what takes its place.
pub(crate) type Replacement = (Range<usize>, String);
/// Replacements that are made together.
pub(crate) type Edit = Vec<Replacement>;

#[derive(Clone)]
pub(crate) struct Patch {
    pub(crate) mistake: Mistake,
    pub(crate) cost: Cost,
    /// The line that the rule's pattern matched on.
    pub(crate) line: usize,
    pub(crate) edit: Edit,
}

impl Patch {
    /// Every patch to the code, the cheapest first. No two give the same text.
    pub(crate) fn all(code: &Code) -> Vec<Self> {
        let mut patches = Vec::from_iter(rules::all().flat_map(|rule| rule.patches(code)));
        patches.sort_by_key(|patch| patch.cost);
        let mut texts = HashSet::from([code.source.to_owned()]);
        patches.retain(|patch| texts.insert(apply(&[patch], code.source)));
        patches
    }

    /// Whether both touch the same text, and so cannot be made together.
    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        self.edit.iter().any(|(one, _)| {
            other.edit.iter().any(|(two, _)| one.start <= two.end && two.start <= one.end)
        })
    }
}

/// The text after these patches, none of which clash.
pub(crate) fn apply(patches: &[&Patch], text: &str) -> String {
    let mut edits = Edits::default();
    for (range, new) in patches.iter().flat_map(|patch| &patch.edit) {
        edits.replace(range.clone(), new);
    }
    edits.apply_moving_lines(text)
}
