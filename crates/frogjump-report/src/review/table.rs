//! The learner's tables: as grids, and beside the true arrivals.

use std::collections::{BTreeMap, BTreeSet};

use frogjump::jump::River;
use frogjump::jump::textbook::State;
use frogjump_judge::TableComparison;
use frogjump_terms::{Datum, Table};

use super::Review;
use super::grid::{Grid, Place};
use frogjump_lesson::screen::Screen;
use frogjump_lesson::words::shortened;
use frogjump_lesson::words::{self, grouped, joined, runs};

/// If no table can be read as states, this many are shown as they are.
const MOST_UNREAD: usize = 3;
const LONGEST_VALUE: usize = 400;
const MOST_ROWS: usize = 40;

/// For each stone, the jumps that land on it.
type Arrivals = BTreeMap<u64, BTreeSet<u64>>;

impl Review<'_> {
    /// For each recorded call, the state that its arguments stand for, if they stand for one.
    pub(super) fn states_of_calls(&self) -> Option<Vec<Option<State>>> {
        let mapping = self.inspection.call_mapping.as_ref()?;
        Some(mapping.states_of_calls(self.river()?, self.recording()?))
    }

    pub(super) fn arrivals_of_calls(&self) -> Option<Arrivals> {
        Some(arrivals(self.river()?, self.states_of_calls()?.into_iter().flatten()))
    }

    pub(super) fn arrivals_of_table(&self) -> Option<Arrivals> {
        let mapping = self.inspection.table_mapping.as_ref()?;
        let river = self.river()?;
        Some(arrivals(river, mapping.all_states_of_table(river, self.recording()?)?))
    }

    /// A value as a grid, unless it is no table or only a copy of the input.
    pub(super) fn grid(&self, value: &Datum, focus: Option<Place>) -> Option<Grid> {
        let input = &self.inspection.case.input;
        let size = input.weight() as usize + usize::from(input.river().is_none());
        Grid::new(value, size, focus).filter(|_| !self.is_input(value))
    }

    fn is_input(&self, value: &Datum) -> bool {
        let (Datum::List(items) | Datum::Set(items)) = value else { return false };
        let input = self.inspection.case.input.list().iter().take(Table::MAX_LENGTH);
        input.map(|&number| Datum::Whole(number)).eq(items.iter().take(Table::MAX_LENGTH).cloned())
    }

    /// The table that holds states or, if there is none, the first few that it has.
    pub(super) fn grids_text(&self, screen: Screen) -> Option<String> {
        let inspection = self.inspection;
        let mapping = inspection.table_mapping.as_ref().or(inspection.backward_mapping.as_ref());
        let is_shown = |table: &&Table| match mapping {
            Some(mapping) => table.name == mapping.name,
            None if inspection.comparison.as_ref().is_some_and(|it| it.name == table.name) => false,
            None => !table.rows.is_empty() && !self.is_input(&table.value),
        };
        let text = |Table { name, value, .. }: &Table| {
            let wrong = self.wrong_cell_in(name);
            // Beside a recursion that is read as states, only rows and columns add anything.
            let is_telling = |grid: &Grid| !grid.rows.is_empty() || inspection.mapping().is_none();
            match self.grid(value, wrong).filter(is_telling) {
                Some(grid) => Some(format!("`{name}` at its end:\n{}", grid.text(wrong, screen))),
                None if inspection.mapping().is_some() => None,
                None => {
                    Some(format!("`{name}` at its end:\n  {}\n", shortened(value, LONGEST_VALUE)))
                }
            }
        };
        let tables = self.recording()?.tables.iter().filter(is_shown);
        let texts = Vec::from_iter(tables.filter_map(text).take(MOST_UNREAD));
        (!texts.is_empty()).then(|| texts.join("\n"))
    }

    /// A row for each cell of a table with one row: its value, and the true one.
    fn comparison_of_cells(&self) -> Option<String> {
        let comparison = self.inspection.comparison.as_ref()?;
        let TableComparison { name, meaning, cells } = comparison;
        let wrong = Vec::from_iter(comparison.wrong_cells().filter(|_| !self.inspection.is_right));
        let start = wrong.first().map_or(0, |first| first.saturating_sub(MOST_ROWS / 2));
        let rows =
            cells.iter().enumerate().skip(start).take(MOST_ROWS).map(|(index, (own, truth))| {
                let truth = truth.map_or("-".into(), |truth| truth.to_string());
                let remark = if wrong.contains(&index) { "← differs" } else { "" };
                vec![format!("  {index}"), shortened(own, 20), truth, remark.into()]
            });
        let table = words::table(&["  i", &format!("{name}[i]"), "true", ""], rows);
        Some(format!("`{name}` at its end, beside {meaning}:\n{table}"))
    }

    /// A row for each stone: the jumps in the learner's table, the true ones, and how they differ.
    pub(super) fn comparison(&self) -> Option<String> {
        let Some(river) = self.river() else { return self.comparison_of_cells() };
        let own = self.arrivals_of_table()?;
        let mapping = self.inspection.table_mapping.as_ref()?;
        let truth = river.arrivals();
        let none = BTreeSet::new();
        let spell = |jumps: &BTreeSet<u64>| {
            if jumps.is_empty() { "-".into() } else { runs(jumps).join(" ") }
        };
        let of = |stone| [&own, &truth].map(|arrivals| arrivals.get(stone).unwrap_or(&none));
        let stones = &river.stones()[1..];
        // A search may stop early, or return before it stores a state. So a jump counts as lacking
        // only if the answer is wrong and no call stands for the jump either.
        let called = self.arrivals_of_calls().unwrap_or_default();
        let remark = |stone| {
            let [own, truth] = of(stone);
            let unmet = &(truth - own) - called.get(stone).unwrap_or(&none);
            let lacking = if self.inspection.is_right { BTreeSet::new() } else { unmet };
            let differences = [("lacks", lacking), ("extra", own - truth)];
            let differences = differences.iter().filter(|(_, jumps)| !jumps.is_empty());
            joined(differences.map(|(word, jumps)| format!("← {word} {}", spell(jumps))), " ")
        };
        let first_difference = stones.iter().position(|stone| !remark(stone).is_empty());
        // Of a long table, the part around the first difference is shown.
        let start = first_difference
            .unwrap_or(0)
            .saturating_sub(MOST_ROWS / 2)
            .min(stones.len().saturating_sub(MOST_ROWS));
        let rows = stones[start..].iter().take(MOST_ROWS).map(|stone| {
            let [own, truth] = of(stone);
            vec![format!("  {stone}"), spell(own), spell(truth), remark(stone)]
        });
        let mut table = words::table(&["  stone", &mapping.name, "true", ""], rows);
        if stones.len() > MOST_ROWS {
            table += &format!("  … and {} more stones.\n", grouped(stones.len() - MOST_ROWS));
        }
        Some(format!(
            "The jumps that land on each stone, in `{}` at its end:\n{table}",
            mapping.name
        ))
    }
}

/// Groups states by stone. The start is left out, since no jump leads to it.
fn arrivals(river: &River, states: impl IntoIterator<Item = State>) -> Arrivals {
    let mut arrivals = Arrivals::new();
    for state in states.into_iter().filter(|state| state.stone > river.first()) {
        arrivals.entry(state.stone).or_default().insert(state.last);
    }
    arrivals
}
