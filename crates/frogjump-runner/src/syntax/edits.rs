//! Replaces several pieces of a source text at once.

use std::ops::Range;

/// Changes that are collected first and made together, so that positions stay valid meanwhile.
#[derive(Clone, Default)]
pub struct Edits {
    changes: Vec<(Range<usize>, String)>,
    closers: Vec<(Range<usize>, String)>,
}

impl Edits {
    /// Puts `text` in place of `range`.
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.changes.push((range, text.into()));
    }

    pub(crate) fn remove(&mut self, range: Range<usize>) {
        self.replace(range, "");
    }

    pub(crate) fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Ends something that an [`insert`](Self::insert) began. Where two end at one place, the one
    /// that began later ends first.
    pub(crate) fn close(&mut self, at: usize, text: impl Into<String>) {
        self.closers.push((at..at, text.into()));
    }

    pub(crate) fn surround(&mut self, range: Range<usize>, before: &str, after: &str) {
        self.insert(range.start, before);
        self.close(range.end, after);
    }

    /// Makes the changes, and keeps the line ends in what they replace. So if no change adds a
    /// line, every line keeps its number.
    pub(crate) fn apply(mut self, source: &str) -> String {
        for (range, text) in &mut self.changes {
            text.extend(source[range.clone()].matches('\n'));
        }
        self.apply_moving_lines(source)
    }

    /// Makes the changes. One that lies inside an earlier replacement is dropped.
    pub fn apply_moving_lines(self, source: &str) -> String {
        let mut all =
            Vec::from_iter(self.changes.into_iter().chain(self.closers.into_iter().rev()));
        all.sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
        let (mut result, mut done) = (String::new(), 0);
        for (range, text) in all {
            if range.start >= done {
                result += &source[done..range.start];
                result += &text;
                done = range.end;
            }
        }
        result + &source[done..]
    }
}

/// Spaces in place of all but the line ends of a text, so that what follows it stays where it is.
pub(crate) fn blanked(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}
