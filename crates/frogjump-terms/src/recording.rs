//! What a traced run shows.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt;

use crate::{Datum, Step, Value};

/// The calls, the tables and the steps of one run.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// The calls that the solution made to the file's own functions, in order.
    pub calls: Vec<Call>,
    /// Whether it made more than [`Recording::MAX_CALLS`].
    pub is_cut: bool,
    /// The containers that it held at its end.
    pub tables: Vec<Table>,
    /// The lines that ran, if they could be traced.
    pub steps: Vec<Step>,
    /// Whether more lines ran than were recorded.
    pub are_steps_cut: bool,
}

/// One call.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// The function's name.
    pub name: String,
    /// The line on which the function is defined.
    pub line: usize,
    /// Those of its arguments that are whole numbers.
    pub args: Vec<i64>,
    /// What it returned, if that was true, false or a whole number.
    pub result: Option<Value>,
    /// The index of the call that made it, unless the solution's function did.
    pub parent: Option<usize>,
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let args: Vec<String> = self.args.iter().map(i64::to_string).collect();
        write!(f, "{}({})", self.name, args.join(", "))
    }
}

/// A list, a set or a map, however nested.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The variable's name.
    pub name: String,
    /// What it holds.
    pub value: Datum,
    /// The same, as [`Datum::rows`].
    pub rows: Vec<Vec<i64>>,
    /// The places in a row that hold an index into a list of which only the start is recorded.
    pub cut_columns: BTreeSet<usize>,
}

impl Table {
    /// Only this many items of each list are recorded.
    pub const MAX_LENGTH: usize = 64;
    /// A table with this many rows may have had more.
    pub const MAX_ROWS: usize = 20_000;

    /// The table that a variable holds.
    pub fn new(name: String, value: Datum) -> Self {
        let mut cut_columns = BTreeSet::new();
        let mut level = vec![&value];
        for column in 0.. {
            if level
                .iter()
                .any(|it| matches!(it, Datum::List(items) if items.len() >= Self::MAX_LENGTH))
            {
                cut_columns.insert(column);
            }
            level = level.into_iter().flat_map(Datum::entries).map(|(_, inner)| inner).collect();
            if level.is_empty() {
                break;
            }
        }
        Self { name, rows: value.rows(), value, cut_columns }
    }
}

/// The work that a recursion does more than once.
#[derive(Debug, PartialEq)]
pub struct Waste<'a> {
    /// The call that is worked out most often.
    pub call: &'a Call,
    /// How often.
    pub times: usize,
    /// How many calls a memo would have saved.
    pub saved: usize,
}

impl Recording {
    /// The most calls that are recorded.
    pub const MAX_CALLS: usize = 20_000;

    /// For each call, whether an earlier one had the same name and arguments.
    pub fn repeats(&self) -> Vec<bool> {
        let mut seen = HashSet::new();
        self.calls
            .iter()
            .map(|call| !call.args.is_empty() && !seen.insert((&call.name, &call.args)))
            .collect()
    }

    /// The index of the nearest call of the same function that a call was made within.
    pub fn recursive_caller(&self, index: usize) -> Option<usize> {
        // Functions that call each other in a circle do so in a few steps.
        let mut callers =
            std::iter::successors(self.calls[index].parent, |&at| self.calls[at].parent).take(4);
        callers.find(|&at| self.calls[at].name == self.calls[index].name)
    }

    /// For each call, whether it went on to call its own function again.
    pub fn recurses(&self) -> Vec<bool> {
        let mut recurses = vec![false; self.calls.len()];
        (0..self.calls.len())
            .filter_map(|index| self.recursive_caller(index))
            .for_each(|at| recurses[at] = true);
        recurses
    }

    /// What a memo would save, if any call is worked out again after it has returned.
    pub fn waste(&self) -> Option<Waste<'_>> {
        let recurses = self.recurses();
        let mut times = HashMap::<_, usize>::new();
        let mut is_saved = vec![false; self.calls.len()];
        let mut is_worked_again = vec![false; self.calls.len()];
        for (index, call) in self.calls.iter().enumerate() {
            is_saved[index] =
                call.parent.is_some_and(|parent| is_saved[parent] || is_worked_again[parent]);
            // A call with no result may never have returned, as in an endless recursion, which no memo fixes.
            if recurses[index] && !call.args.is_empty() && call.result.is_some() {
                let count = times.entry((&call.name, &call.args)).or_default();
                *count += 1;
                is_worked_again[index] = *count > 1;
            }
        }
        let times_of = |call: &Call| times.get(&(&call.name, &call.args)).copied().unwrap_or(0);
        let call = self.calls.iter().rev().max_by_key(|call| times_of(call))?;
        let saved = is_saved.into_iter().filter(|&is_saved| is_saved).count();
        (saved > 0).then(|| Waste { call, times: times_of(call), saved })
    }
}
