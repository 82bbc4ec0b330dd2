//! A table laid out in rows and columns, and trimmed to the part that the input uses.

use std::collections::{BTreeMap, BTreeSet};

use frogjump_terms::Datum;
use serde::Serialize;

use frogjump_lesson::screen::{BAD, FAINT, Screen};
use frogjump_lesson::words::shortened;

const MOST_ROWS: usize = 40;
const MOST_COLUMNS: usize = 24;
const LONGEST_CELL: usize = 20;
/// Stands in a cell for a member of a set.
const MEMBER: &Datum = &Datum::Bool(true);

/// A row's key and a column's. The one row of a plain list has the key 0.
pub(super) type Place = (i64, i64);

/// The part of a table that is shown.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Grid {
    /// The key of each row. The one row of a plain list has none.
    pub(super) rows: Vec<i64>,
    pub(super) columns: Vec<i64>,
    /// The text of each cell, row by row. It is empty where the table has no entry.
    pub(super) cells: Vec<Vec<String>>,
    /// Whether cells that may matter are left out.
    pub(super) partial: bool,
}

impl Grid {
    /// Lays out a value, if it has the form of a table. `size` is the number of stones or the
    /// distance, and `focus` a cell that must be shown.
    pub(super) fn new(value: &Datum, size: usize, focus: Option<Place>) -> Option<Self> {
        let cells = cells(value).filter(|cells| !cells.is_empty())?;
        let is_list = matches!(value, Datum::List(items) if items.iter().all(is_plain));
        // An array is often far larger than the input needs, and most of it keeps its first value.
        let blank = commonest(cells.values().copied()).filter(|_| is_array(value));
        let used = cells.iter().filter(|(_, cell)| Some(**cell) != blank).map(|(place, _)| *place);
        let used = Vec::from_iter(used.chain(focus));
        let keys = |of: fn(Place) -> i64, more: Vec<i64>, most: usize| {
            let mut keys =
                BTreeSet::from_iter(cells.keys().copied().chain(focus).map(of).chain(more));
            if blank.is_some() && keys.len() > size + 2 {
                let used = BTreeSet::from_iter(used.iter().copied().map(of));
                keys.retain(|key| *key < size as i64 || used.contains(key));
            }
            (around(&keys, focus.map(of), most), keys.len() > most)
        };
        // A row with nothing in it is a row all the same.
        let outer = value.entries().into_iter().filter(|(_, row)| row.is_container());
        let (rows, lacks_rows) =
            keys(|it| it.0, outer.filter_map(|(key, _)| whole(&key)).collect(), MOST_ROWS);
        let (columns, lacks_columns) = keys(|it| it.1, Vec::new(), MOST_COLUMNS);
        let text = |place| match cells.get(&place) {
            Some(Datum::Bool(truth)) => if *truth { "T" } else { "F" }.into(),
            Some(other) => shortened(other, LONGEST_CELL),
            None => String::new(),
        };
        let line = |&row: &i64| columns.iter().map(|&column| text((row, column))).collect();
        let cells = rows.iter().map(line).collect();
        let rows = if is_list { Vec::new() } else { rows };
        Some(Self { rows, columns, cells, partial: lacks_rows || lacks_columns })
    }

    /// The grid as text, with brackets around the `marked` cell.
    pub(super) fn text(&self, marked: Option<Place>, screen: Screen) -> String {
        let labels = Vec::from_iter(self.columns.iter().map(i64::to_string));
        let width = self
            .cells
            .iter()
            .flatten()
            .chain(&labels)
            .map(|it| it.chars().count())
            .max()
            .unwrap_or(0);
        let margin = self.rows.iter().map(|row| row.to_string().len()).max().unwrap_or(0);
        let heading = String::from_iter(labels.iter().map(|label| format!(" {label:>width$} ")));
        let mut text = format!("  {:margin$} {}\n", "", screen.paint(FAINT, heading.trim_end()));
        for (index, cells) in self.cells.iter().enumerate() {
            let row = self.rows.get(index);
            let label = row.map_or(String::new(), i64::to_string);
            let mut line = format!("  {} ", screen.paint(FAINT, format!("{label:>margin$}")));
            for (&column, cell) in self.columns.iter().zip(cells) {
                let cell = if cell.is_empty() { "·" } else { cell };
                line += &match marked == Some((row.copied().unwrap_or(0), column)) {
                    true => screen.paint(BAD, format!("[{cell:>width$}]")),
                    false => format!(" {cell:>width$} "),
                };
            }
            text += &format!("{}\n", line.trim_end());
        }
        text + if self.partial { "  … and more cells.\n" } else { "" }
    }
}

/// Each cell of a value that has the form of a table: a list, rows under whole numbers, or entries
/// under pairs of them.
pub(super) fn cells(value: &Datum) -> Option<BTreeMap<Place, &Datum>> {
    let mut cells = BTreeMap::new();
    if let Datum::Set(members) = value {
        return members.iter().map(|member| Some((pair(member)?, MEMBER))).collect();
    }
    let is_list = matches!(value, Datum::List(_));
    for (key, item) in value.entries() {
        match item {
            Datum::Set(members) => {
                for member in members {
                    cells.insert((whole(&key)?, whole(member)?), MEMBER);
                }
            }
            Datum::List(_) if !is_array(value) => return None,
            Datum::List(_) | Datum::Map(_) => {
                for (column, cell) in item.entries() {
                    cells.insert((whole(&key)?, whole(&column)?), cell);
                }
            }
            _ if is_list && !is_plain(item) => return None,
            _ if is_list => drop(cells.insert((0, whole(&key)?), item)),
            _ => drop(cells.insert(pair(&key)?, item)),
        }
    }
    Some(cells)
}

/// The cells of `new` that differ from those of `old`.
pub(super) fn written(old: &Datum, new: &Datum) -> Vec<Place> {
    let old = cells(old).unwrap_or_default();
    let new = cells(new).unwrap_or_default().into_iter();
    new.filter(|(place, cell)| old.get(place) != Some(cell)).map(|(place, _)| place).collect()
}

/// Whether it is a plain list, or has rows of one length. Rows of two are most likely a stack of pairs.
fn is_array(value: &Datum) -> bool {
    let length = |(_, row): (Datum, &Datum)| {
        if let Datum::List(cells) = row { Some(cells.len()) } else { None }
    };
    let lengths = BTreeSet::from_iter(value.entries().into_iter().map(length));
    match Vec::from_iter(lengths)[..] {
        [Some(length)] => length > 2,
        _ => matches!(value, Datum::List(items) if items.iter().all(is_plain)),
    }
}

fn is_plain(value: &Datum) -> bool {
    matches!(value, Datum::Bool(_) | Datum::Whole(_) | Datum::Other(_))
}

fn whole(value: &Datum) -> Option<i64> {
    if let Datum::Whole(number) = value { Some(*number) } else { None }
}

/// The two numbers of a key such as `(3, 2)` or `"3,2"`.
fn pair(key: &Datum) -> Option<Place> {
    let [row, column] = key.rows().concat()[..] else { return None };
    (!key.is_container()).then_some((row, column))
}

fn commonest<'a>(values: impl Iterator<Item = &'a Datum>) -> Option<&'a Datum> {
    let mut counts = BTreeMap::<&Datum, usize>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}

/// At most `most` keys in a row, with `focus` among them.
fn around(keys: &BTreeSet<i64>, focus: Option<i64>, most: usize) -> Vec<i64> {
    let middle = keys.iter().position(|key| Some(*key) == focus).unwrap_or(0);
    let start = middle.saturating_sub(most / 2).min(keys.len().saturating_sub(most));
    keys.iter().copied().skip(start).take(most).collect()
}
