//! The variables at each step, as the page shows them.

use std::collections::HashMap;
use std::sync::Arc;

use frogjump_terms::{Datum, Step};
use serde::Serialize;

use super::Review;
use super::grid::{self, Grid, Place};
use frogjump_lesson::words::shortened;

const LONGEST_VALUE: usize = 300;

/// What the player needs to go through a run line by line.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Lines {
    /// One for each step of the page, apart from the closing one.
    steps: Vec<LineStep>,
    /// Every value that a variable takes.
    values: Vec<Shown>,
    /// The number of the step that shows the fault, from 1.
    fault: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LineStep {
    depth: usize,
    /// The indexes in `values` of its variables, and of those that it changed.
    variables: Vec<usize>,
    changed: Vec<usize>,
}

/// A variable with one of its values. A table has a grid, and anything else has text.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Shown {
    name: String,
    text: String,
    grid: Option<Grid>,
    /// The row and column of each cell that was written to give this value.
    written: Vec<Place>,
    /// Those of the first cell that ends wrong.
    wrong: Option<Place>,
}

impl Review<'_> {
    /// The variables at each step, if the steps were recorded.
    pub(super) fn lines(&self) -> Option<Lines> {
        let mut lines =
            Lines { fault: self.faulty_step().map(|index| index + 1), ..Lines::default() };
        // Steps share each value that they leave alone, so its address tells whether it was met before.
        let mut indexes = HashMap::new();
        let mut before: Option<&Step> = None;
        for step in self.steps() {
            let mut shown =
                LineStep { depth: step.depth, variables: Vec::new(), changed: Vec::new() };
            for (name, value) in &step.variables {
                let index = *indexes.entry(Arc::as_ptr(value)).or_insert_with(|| {
                    let old = before.and_then(|before| before.value_of(name));
                    lines.values.push(self.shown(name, old.map(Arc::as_ref), value));
                    lines.values.len() - 1
                });
                shown.variables.push(index);
                shown.changed.extend(step.changes_any_of(name).then_some(index));
            }
            lines.steps.push(shown);
            before = Some(step);
        }
        before.map(|_| lines)
    }

    fn shown(&self, name: &str, old: Option<&Datum>, value: &Datum) -> Shown {
        let wrong = self.wrong_cell_in(name);
        let mut written = old.map_or(Vec::new(), |old| grid::written(old, value));
        let grid = self.grid(value, wrong.or(written.first().copied()));
        written
            .retain(|(_, column)| grid.as_ref().is_some_and(|grid| grid.columns.contains(column)));
        let text = if grid.is_some() { String::new() } else { shortened(value, LONGEST_VALUE) };
        Shown { name: name.into(), text, grid, written, wrong }
    }
}
