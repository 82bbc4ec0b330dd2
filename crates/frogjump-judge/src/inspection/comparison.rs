//! Sets a solution's table of one row beside the textbook's.

use frogjump_terms::{Datum, Recording, Table};

use crate::{Case, Problem};

/// On the probe, this share of a table's cells must be right for it to be read as the textbook's.
const LEAST_FIT: f64 = 0.6;

/// A solution's table as it ends, and the true one.
pub struct TableComparison {
    /// The name that the solution gives it.
    pub name: String,
    /// What cell `i` should hold.
    pub meaning: &'static str,
    /// The solution's value and the true one, for each index. A cell with no answer has no true value.
    pub cells: Vec<(Datum, Option<i64>)>,
}

impl TableComparison {
    /// The table is chosen by its run on a `probe`, since a failing case is too small to tell.
    pub(super) fn new(
        problem: &dyn Problem,
        probe: (&Case, &Recording),
        run: (&Case, &Recording),
    ) -> Option<Self> {
        let compare = |name: &str, (case, recording): (&Case, &Recording)| {
            let truth = problem.true_table(&case.input)?;
            let table = recording.tables.iter().find(|table| table.name == name)?;
            let Datum::List(own) = &table.value else { return None };
            let is_whole = own.len() >= truth.cells.len() && truth.cells.len() <= Table::MAX_LENGTH;
            let cells = own.iter().cloned().zip(truth.cells).collect();
            is_whole.then(|| Self { name: name.into(), meaning: truth.meaning, cells })
        };
        let fits = |it: &Self| {
            let known = it.cells.iter().filter(|(_, truth)| truth.is_some()).count();
            (known - it.wrong_cells().count()) as f64 >= LEAST_FIT * known as f64
        };
        let read =
            probe.1.tables.iter().filter_map(|table| compare(&table.name, probe)).find(fits)?;
        compare(&read.name, run)
    }

    /// The indexes at which the two differ.
    pub fn wrong_cells(&self) -> impl Iterator<Item = usize> {
        let differs =
            |(own, truth): &(Datum, Option<i64>)| truth.is_some_and(|it| *own != Datum::Whole(it));
        (0..self.cells.len()).filter(move |&index| differs(&self.cells[index]))
    }

    pub(super) fn sentence(&self) -> Option<String> {
        let (Self { name, meaning, cells }, index) = (self, self.wrong_cells().next()?);
        let (own, truth) = (&cells[index].0, cells[index].1?);
        Some(format!(
            "`{name}[{index}]` ends as {own}. If `{name}[i]` holds {meaning}, it should be {truth}."
        ))
    }
}
