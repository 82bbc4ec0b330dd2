//! Finds which of a solution's numbers are the stone and the jump.
//!
//! Every possible mapping is tried on the probes, and names play no part. Calls are read rightly if
//! each one lands a jump away from its caller. A table is read rightly if its entries are mostly the
//! true arrivals. A backward search passes neither test, and gets no mapping.

use std::collections::{BTreeSet, HashMap};

use frogjump::jump::River;
use frogjump::jump::textbook::State;
use frogjump_terms::{Datum, Recording, Table};

/// A river, and what the solution did on it.
pub(super) type Sample<'a> = (&'a River, &'a Recording);

/// A mapping must be borne out by at least this many calls or entries.
const LEAST_EVIDENCE: usize = 8;
/// The share of calls that must land a jump away from their callers.
const LEAST_CONSISTENCY: f64 = 0.9;
/// The least fit of a table to the true arrivals. A wrong solution does not fit fully.
const LEAST_FIT: f64 = 0.55;
/// How far the best mapping must be ahead of any that gives other states.
const MARGIN: f64 = 0.12;

/// How a number names a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoneNaming {
    /// By where it lies.
    Position,
    /// By its place in the list.
    Index,
}

/// How a number names a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpNaming {
    /// It is the length of the jump that landed on the stone.
    Last,
    /// It is the length of a jump that leaves the stone.
    Next,
    /// It names the stone that the frog came from.
    From,
}

/// How a function's arguments or a table's rows are read as states.
#[derive(Clone, Debug, PartialEq)]
pub struct Mapping {
    /// The name of the function or the table.
    pub name: String,
    /// Which of the numbers is the stone, counted from 0, and how it names it.
    pub stone: (usize, StoneNaming),
    /// Likewise for the jump.
    pub jump: (usize, JumpNaming),
    /// How many numbers a call or a row has.
    pub width: usize,
    /// In a table, the value of a cell that has not been filled.
    pub(super) blank: Option<i64>,
}

impl Mapping {
    /// The state that some numbers stand for, unless they mean a jump that lands on no stone.
    pub fn state(&self, river: &River, numbers: &[i64]) -> Option<State> {
        if numbers.len() != self.width || numbers.last() == self.blank.as_ref() {
            return None;
        }
        let stone = |number: i64| match self.stone.1 {
            StoneNaming::Position => {
                u64::try_from(number).ok().filter(|&position| river.has_stone(position))
            }
            StoneNaming::Index => river.stones().get(usize::try_from(number).ok()?).copied(),
        };
        let (here, jump) = (stone(numbers[self.stone.0])?, numbers[self.jump.0]);
        let state = match self.jump.1 {
            JumpNaming::Last => State { stone: here, last: jump.try_into().ok()? },
            JumpNaming::Next => State {
                stone: here.checked_add_signed(jump).filter(|_| jump > 0)?,
                last: jump as u64,
            },
            JumpNaming::From if here == river.first() => State { stone: here, last: 0 },
            JumpNaming::From => State { stone: here, last: here.checked_sub(stone(jump)?)? },
        };
        // A jump of 0 is the start, or else a try that goes nowhere.
        (river.has_stone(state.stone) && (state.last > 0 || state.stone == river.first()))
            .then_some(state)
    }

    /// The stone's number and the jump's that stand for a state.
    pub fn numbers(&self, river: &River, State { stone, last }: State) -> (i64, i64) {
        let name = |position: u64| match self.stone.1 {
            StoneNaming::Position => position as i64,
            StoneNaming::Index => river.stones().partition_point(|&other| other < position) as i64,
        };
        match self.jump.1 {
            JumpNaming::Last => (name(stone), last as i64),
            JumpNaming::Next => (name(stone.saturating_sub(last)), last as i64),
            JumpNaming::From => (name(stone), name(stone.saturating_sub(last))),
        }
    }

    /// For each call of a recording, its state if it is a call of this function.
    pub fn states_of_calls(&self, river: &River, recording: &Recording) -> Vec<Option<State>> {
        let calls = recording.calls.iter();
        calls.map(|call| self.state(river, &call.args).filter(|_| call.name == self.name)).collect()
    }

    /// The states in this table, if the part of it that was recorded has a place for every true one.
    pub fn all_states_of_table(
        &self,
        river: &River,
        recording: &Recording,
    ) -> Option<BTreeSet<State>> {
        let table = self.table(recording).filter(|table| table.rows.len() < Table::MAX_ROWS)?;
        let has_a_place = |state| {
            let (stone, jump) = self.numbers(river, state);
            let indexes = [(self.stone.0, stone), (self.jump.0, jump)];
            let is_recorded = |&column: &usize| {
                indexes.iter().any(|&(at, index)| at == column && index < Table::MAX_LENGTH as i64)
            };
            table.cut_columns.iter().all(is_recorded)
        };
        true_states(river)
            .into_iter()
            .all(has_a_place)
            .then(|| self.states_of_table(river, recording))
    }

    /// The states in this table. There are none if the run never made the table.
    fn states_of_table(&self, river: &River, recording: &Recording) -> BTreeSet<State> {
        let rows = self.table(recording).into_iter().flat_map(|table| &table.rows);
        rows.filter_map(|row| self.state(river, row)).collect()
    }

    /// This table in a recording.
    pub(super) fn table<'a>(&self, recording: &'a Recording) -> Option<&'a Table> {
        recording.tables.iter().find(|table| table.name == self.name)
    }

    /// Every way to read `width` numbers.
    pub(super) fn all(name: &str, width: usize, blank: Option<i64>) -> Vec<Self> {
        let mut mappings = Vec::new();
        for (stone_at, jump_at) in (0..width).flat_map(|a| (0..width).map(move |b| (a, b))) {
            for stone in [StoneNaming::Position, StoneNaming::Index]
                .into_iter()
                .filter(|_| stone_at != jump_at)
            {
                for jump in [JumpNaming::Last, JumpNaming::Next, JumpNaming::From] {
                    let (stone, jump) = ((stone_at, stone), (jump_at, jump));
                    mappings.push(Self { name: name.into(), stone, jump, width, blank });
                }
            }
        }
        mappings
    }
}

/// The mapping of some function's calls, and that of some table, where one stands out.
pub(super) fn find(samples: &[Sample]) -> (Option<Mapping>, Option<Mapping>) {
    let of_calls = find_for_calls(samples);
    // A recursion that does not go forward fills its memo with states that the frog never reaches.
    let has_other_recursion =
        of_calls.is_none() && samples.iter().any(|(_, run)| run.recurses().contains(&true));
    let of_table = find_for_tables(samples).or_else(|| find_for_stalled_table(samples));
    (of_calls, of_table.filter(|_| !has_other_recursion))
}

/// A table that gets little further than the first jump holds too few states to tell the readings
/// apart. It is read in the usual way if it has a row for each stone, and holds that jump and nothing false.
fn find_for_stalled_table(samples: &[Sample]) -> Option<Mapping> {
    let fits = |mapping: &Mapping, (river, run): &Sample| {
        let Some(table) = mapping.table(run) else { return false };
        let key = |&stone: &u64| Datum::Whole(mapping.numbers(river, State { stone, last: 0 }).0);
        let keys = table.value.entries().into_iter().map(|(key, _)| key);
        let truth = true_states(river);
        let set = table
            .rows
            .iter()
            .filter(|row| row.last() != mapping.blank.as_ref() && row.first() != Some(&0));
        let states = Vec::from_iter(set.map(|row| mapping.state(river, row)));
        keys.eq(river.stones().iter().map(key))
            && table.value.entries().iter().all(|(_, row)| row.is_container())
            && states.contains(&truth.first().copied())
            && states.iter().all(|state| state.is_some_and(|state| truth.contains(&state)))
    };
    let tables = samples.first()?.1.tables.iter();
    let mappings =
        tables.flat_map(|it| [Mapping::all(&it.name, 2, None), Mapping::all(&it.name, 3, Some(0))]);
    let mut usual =
        mappings.flatten().filter(|it| it.stone.0 == 0 && it.jump == (1, JumpNaming::Last));
    usual.find(|mapping| samples.iter().all(|sample| fits(mapping, sample)))
}

/// A mapping, how well it fits, and the states that it gives on each sample.
struct Fit {
    mapping: Mapping,
    score: f64,
    states: Vec<BTreeSet<State>>,
}

/// The best candidate, unless one of the same function or table is as good and says something else.
fn clear_winner(candidates: Vec<Fit>, least_score: f64) -> Option<Mapping> {
    let best = candidates.iter().rev().max_by(|a, b| a.score.total_cmp(&b.score))?;
    let is_rival = |other: &Fit| {
        other.mapping.name == best.mapping.name
            && other.states != best.states
            && other.score > best.score - MARGIN
    };
    (best.score >= least_score && !candidates.iter().any(is_rival)).then(|| best.mapping.clone())
}

fn find_for_calls(samples: &[Sample]) -> Option<Mapping> {
    let calls = samples.iter().flat_map(|(_, run)| &run.calls);
    let functions: BTreeSet<_> = calls.map(|call| (&call.name, call.args.len())).collect();
    let functions = functions.into_iter().filter(|&(_, width)| width <= 6);
    let mappings = functions.flat_map(|(name, width)| Mapping::all(name, width, None));
    clear_winner(
        mappings.filter_map(|mapping| score_calls(mapping, samples)).collect(),
        LEAST_CONSISTENCY,
    )
}

fn score_calls(mapping: Mapping, samples: &[Sample]) -> Option<Fit> {
    let (mut jumps, mut consistent, mut states) = (0, 0, Vec::new());
    for (river, run) in samples {
        let of_calls = mapping.states_of_calls(river, run);
        // A forward search opens on the first stone or the second.
        if of_calls.iter().flatten().next().is_some_and(|opening| opening.stone > river.stones()[1])
        {
            return None;
        }
        for (index, state) in of_calls.iter().enumerate() {
            if let Some((to, from)) =
                state.zip(run.recursive_caller(index).and_then(|caller| of_calls[caller]))
            {
                jumps += 1;
                consistent += usize::from(from.stone + to.last == to.stone);
            }
        }
        states.push(of_calls.into_iter().flatten().collect());
    }
    (consistent >= LEAST_EVIDENCE).then(|| Fit {
        mapping,
        score: consistent as f64 / jumps as f64,
        states,
    })
}

fn find_for_tables(samples: &[Sample]) -> Option<Mapping> {
    let mut rows = HashMap::<(&str, usize), Vec<&[i64]>>::new();
    for table in samples.iter().flat_map(|(_, run)| &run.tables) {
        for row in table.rows.iter().filter(|row| (2..=3).contains(&row.len())) {
            rows.entry((&table.name, row.len())).or_default().push(row);
        }
    }
    let mut mappings = Vec::new();
    for (name, width) in BTreeSet::from_iter(rows.keys().copied()) {
        mappings.extend(Mapping::all(name, width, None));
        // In `table[stone][jump] = value`, a cell may count only once it differs from its first value.
        if width == 3 {
            for blank in BTreeSet::from([0, commonest_value(&rows[&(name, width)])]) {
                let by_cell = Mapping::all(name, width, Some(blank)).into_iter();
                mappings
                    .extend(by_cell.filter(|mapping| mapping.stone.0 != 2 && mapping.jump.0 != 2));
            }
        }
    }
    let truths: Vec<_> = samples.iter().map(|(river, _)| true_states(river)).collect();
    clear_winner(
        mappings.into_iter().filter_map(|mapping| score_table(mapping, samples, &truths)).collect(),
        LEAST_FIT,
    )
}

fn commonest_value(rows: &[&[i64]]) -> i64 {
    let mut counts = HashMap::<i64, usize>::new();
    rows.iter().for_each(|row| *counts.entry(row[row.len() - 1]).or_default() += 1);
    counts.into_iter().max_by_key(|&(value, count)| (count, value)).map_or(0, |(value, _)| value)
}

/// The fit is 1 if the states are the true ones, and falls with each that is missing or extra.
fn score_table(mapping: Mapping, samples: &[Sample], truths: &[BTreeSet<State>]) -> Option<Fit> {
    let (mut shared, mut either, mut states) = (0, 0, Vec::new());
    for ((river, run), truth) in samples.iter().zip(truths) {
        let mut found = mapping.states_of_table(river, run);
        found.retain(|state| state.stone > river.first());
        // A run that returned before it made the table says nothing about the table.
        if mapping.table(run).is_some() {
            shared += found.intersection(truth).count();
            either += found.len() + truth.len();
        }
        states.push(found);
    }
    (shared >= LEAST_EVIDENCE).then(|| Fit {
        mapping,
        score: 2.0 * shared as f64 / either as f64,
        states,
    })
}

/// Every state that the frog can reach, apart from the start.
pub(super) fn true_states(river: &River) -> BTreeSet<State> {
    let arrivals = river.arrivals().into_iter().skip(1);
    arrivals
        .flat_map(|(stone, jumps)| jumps.into_iter().map(move |last| State { stone, last }))
        .collect()
}
