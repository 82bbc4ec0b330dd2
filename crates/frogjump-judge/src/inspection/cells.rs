//! Finds the first cell of a table that differs from the truth.
//!
//! A forward table holds the states that the frog can reach, and is filled from the first stone. A
//! backward table holds the states from which it can finish, and is filled from the last.

use std::collections::{BTreeSet, HashMap};

use frogjump::jump::textbook::State;
use frogjump::jump::{River, next_jumps};
use frogjump_terms::Recording;

use super::mapping::{Sample, true_states};
use super::{Inspection, JumpNaming, Mapping};

/// The share of a backward table's true cells from which the frog must be able to finish.
const LEAST_PRECISION: f64 = 0.9;
/// A backward reading must be borne out by at least this many true cells.
const LEAST_EVIDENCE: usize = 5;

/// The first cell that differs from the truth, in the order in which the table should be filled.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongCell {
    /// The table's name.
    pub table: String,
    /// The cell's two keys.
    pub place: (i64, i64),
    /// The state that it stands for.
    pub state: State,
    /// Whether it should be set and is not, as opposed to the other way round.
    pub is_missing: bool,
}

/// A right answer has no wrong cell, since a solution may stop as soon as it knows.
pub(super) fn find(inspection: &Inspection) -> Option<WrongCell> {
    let river = inspection.case.input.river()?;
    let recording = inspection.recording.as_ref().filter(|_| inspection.is_wrong_answer())?;
    let mapping = inspection.backward_mapping.as_ref().or(inspection.table_mapping.as_ref())?;
    let held = mapping.all_states_of_table(river, recording)?;
    let truth = true_states(river);
    let state = if inspection.backward_mapping.is_some() {
        // A state that the frog never reaches cannot spoil the answer.
        let mut finisher = Finisher::new(river);
        let start =
            (mapping.jump.1 == JumpNaming::Last).then_some(State { stone: river.first(), last: 0 });
        let has_a_cell =
            cells(mapping, river, recording).into_iter().filter_map(|(state, _)| state);
        let has_a_cell = BTreeSet::from_iter(has_a_cell);
        let mut states = truth.into_iter().rev().chain(start).filter(|it| has_a_cell.contains(it));
        states.find(|&state| held.contains(&state) != finisher.can_finish(state))?
    } else if inspection.call_mapping.is_some() {
        // A memo need not hold every state that is reached, so only the one to blame is known to be wrong.
        Some(inspection.blame.as_ref()?.state)
            .filter(|it| held.contains(it) != truth.contains(it))?
    } else {
        // Code may take the opening jump for granted, and record only what follows.
        let opening = State { stone: river.first() + 1, last: 1 };
        let is_implied = |state: &State| {
            *state == opening && held.last().is_some_and(|it| it.stone > opening.stone)
        };
        *held.symmetric_difference(&truth).find(|it| it.stone > river.first() && !is_implied(it))?
    };
    mapping.table(recording).filter(|_| mapping.stone.0.max(mapping.jump.0) == 1)?;
    let (stone, jump) = mapping.numbers(river, state);
    let place = if mapping.stone.0 == 0 { (stone, jump) } else { (jump, stone) };
    Some(WrongCell {
        table: mapping.name.clone(),
        place,
        state,
        is_missing: !held.contains(&state),
    })
}

/// The reading of a table as "the frog can finish from here", if exactly one fits.
pub(super) fn backward_mapping(samples: &[Sample]) -> Option<Mapping> {
    let tables = samples.iter().flat_map(|(_, run)| &run.tables);
    let names = BTreeSet::from_iter(tables.map(|table| &table.name));
    let mappings = names.into_iter().flat_map(|name| Mapping::all(name, 3, Some(0)));
    let mut fitting = mappings.filter(|mapping| {
        mapping.stone.0 != 2 && mapping.jump.0 != 2 && fits_backward(mapping, samples)
    });
    let first = fitting.next()?;
    // A last row that is all true fits any naming of the jump, so the usual one is taken, which is first.
    fitting.all(|other| other.name == first.name && other.stone == first.stone).then_some(first)
}

fn fits_backward(mapping: &Mapping, samples: &[Sample]) -> bool {
    let mut claims = Vec::new();
    for (river, run) in samples {
        let mut finisher = Finisher::new(river);
        let set = cells(mapping, river, run).into_iter().filter(|&(_, is_set)| is_set);
        // The cells of the last stone are left out, since they are set whatever the jump.
        let claimed =
            set.map(|(state, _)| state).filter(|it| it.is_none_or(|it| it.stone != river.last()));
        claims.extend(claimed.map(|state| state.is_some_and(|state| finisher.can_finish(state))));
    }
    let borne_out = claims.iter().filter(|&&is_true| is_true).count();
    borne_out >= LEAST_EVIDENCE && borne_out as f64 >= LEAST_PRECISION * claims.len() as f64
}

/// For each cell, the state that it stands for and whether it is set. A jump of 0 is passed over,
/// unless it is the start.
fn cells(mapping: &Mapping, river: &River, run: &Recording) -> Vec<(Option<State>, bool)> {
    let rows = mapping.table(run).into_iter().flat_map(|table| &table.rows);
    let cell = |row: &Vec<i64>| {
        let [first, second, value] = row[..] else { return None };
        let state = mapping.state(river, &[first, second, 1]);
        (state.is_some() || row[mapping.jump.0] != 0).then_some((state, value != 0))
    };
    rows.filter_map(cell).collect()
}

/// Tells whether the frog can finish from a state, even one that it cannot reach.
pub(super) struct Finisher<'a> {
    river: &'a River,
    known: HashMap<State, bool>,
}

impl<'a> Finisher<'a> {
    pub(super) fn new(river: &'a River) -> Self {
        Self { river, known: HashMap::new() }
    }

    pub(super) fn can_finish(&mut self, state: State) -> bool {
        if let Some(&known) = self.known.get(&state) {
            return known;
        }
        let can = state.stone == self.river.last()
            || next_jumps(state.last).any(|last| {
                let stone = state.stone + last;
                self.river.has_stone(stone) && self.can_finish(State { stone, last })
            });
        self.known.insert(state, can);
        can
    }
}
