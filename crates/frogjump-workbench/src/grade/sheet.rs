//! The rows as a table for the terminal, and as CSV for a spreadsheet.

use std::collections::BTreeMap;
use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use frogjump_lesson::words::{self, counted, escaped, grouped, joined};
use serde_json::Value;

use super::row::Row;

/// Each is a field of the JSON, except that `notes` has the skipped files too.
const CSV_COLUMNS: [&str; 16] = [
    "file",
    "verdict",
    "river",
    "expected",
    "got",
    "problem",
    "distance",
    "likely_cause",
    "behaviour",
    "message",
    "student",
    "nearness",
    "mend_lines",
    "notes",
    "mistakes",
    "input",
];
/// A spreadsheet takes a cell that starts with one of these for a formula. Some accept the
/// full-width forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// The most characters that the table shows of an input or an answer.
const WIDEST_CELL: usize = 32;

/// A table of the rows, and the count of each verdict.
pub fn table(rows: &[Row]) -> String {
    let entrant = if rows.iter().any(|row| row.student.is_some()) { "student" } else { "file" };
    let cells = |row: &Row| {
        let field = fields_of(row);
        let input = field("river") + &field("distance") + &field("input");
        let facts = [input, field("expected"), field("got")].map(shortened);
        [field(entrant), field("verdict")].into_iter().chain(facts).collect()
    };
    let headings = [entrant, "verdict", "fails on", "expected", "got"];
    format!("{}\n{}\n", words::table(&headings, rows.iter().map(cells)), summary(rows, entrant))
}

fn summary(rows: &[Row], entrant: &str) -> String {
    let mut counts = BTreeMap::<&str, usize>::new();
    for row in rows {
        *counts.entry(row.verdict()).or_default() += 1;
    }
    let parts = counts.iter().map(|(verdict, count)| format!("{} {verdict}", grouped(count)));
    format!("{}: {}.", counted(rows.len(), entrant), joined(parts, ", "))
}

fn shortened(cell: String) -> String {
    if cell.chars().count() <= WIDEST_CELL {
        return cell;
    }
    cell.chars().take(WIDEST_CELL - 1).chain(['…']).collect()
}

/// Writes the rows as CSV.
pub fn csv(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    // Excel reads UTF-8 only after a byte-order mark.
    write!(out, "\u{feff}{}\r\n", CSV_COLUMNS.join(","))?;
    // LibreOffice also splits at a semicolon, unless it is within quotes.
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(out);
    for row in rows {
        let field = fields_of(row);
        writer.write_record(CSV_COLUMNS.map(|column| never_a_formula(&field(column))))?;
    }
    writer.flush()
}

/// Gives any field of the row's JSON as one line of text. A river keeps its brackets, so that no
/// spreadsheet takes it for a number.
fn fields_of(row: &Row) -> impl Fn(&str) -> String {
    let mut json = serde_json::to_value(row.json()).expect("a row's keys are strings");
    json["notes"] = joined(row.remarks(), "; ").into();
    move |name| match &json[name] {
        Value::Null => String::new(),
        Value::String(file) if name == "file" => escaped(file),
        Value::String(text) => escaped(joined(text.split_whitespace(), " ")),
        other => other.to_string(),
    }
}

/// Puts an apostrophe before whatever could start a formula. Where the comma is the decimal sign,
/// Excel starts a new cell at each semicolon, so those places count too.
fn never_a_formula(cell: &str) -> String {
    if cell.parse::<i64>().is_ok() {
        return cell.into();
    }
    let defused = cell.split(';').map(|part| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_SIGNS) { format!("'{part}") } else { part.into() }
    });
    joined(defused, ";")
}
