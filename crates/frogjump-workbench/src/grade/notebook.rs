//! Takes the code out of a Jupyter notebook.
//!
//! Jupyter runs each cell by itself, so a cell that does not compile harms no other.

use frogjump_judge::PROBLEMS;
use frogjump_runner::ParsedFile;
use frogjump_terms::Language;
use regex_lite::Regex;
use serde::Deserialize;

use super::candidate::language_of_text;
use crate::Wanted;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Text,
}

/// The format allows either.
#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

/// These cell commands leave the rest of their cell as code.
const COMMANDS_ON_CODE: [&str; 4] = ["%%time", "%%capture", "%%writefile", "%%file"];
/// Begins each cell. It is a statement, so that an unfinished block cannot take in the next cell.
const CELL_START: &str = "pass  # The next cell.\n";

/// The cells of code one after another, and their language.
pub(super) fn code(bytes: &[u8], wanted: Wanted) -> serde_json::Result<(String, Language)> {
    let Notebook { cells } = serde_json::from_slice(bytes)?;
    let cells = Vec::from_iter(cells.into_iter().filter_map(Cell::code));
    let language = language_of_text(cells.concat().as_bytes(), wanted).unwrap_or(Language::Python);
    if language != Language::Python {
        return Ok((cells.concat(), language));
    }
    let (mut kept, broken): (Vec<_>, Vec<_>) =
        cells.into_iter().map(as_python).partition(|cell| parses(cell));
    // If the only solution has a syntax error, that is the student's mistake, and must be reported.
    if !kept.iter().any(|cell| defines_a_solution(cell)) {
        kept.extend(broken.into_iter().rfind(|cell| defines_a_solution(cell)));
    }
    Ok((kept.iter().flat_map(|cell| [CELL_START, cell]).collect(), language))
}

impl Cell {
    fn code(self) -> Option<String> {
        let text = match self.source {
            Text::Whole(text) => text,
            Text::Lines(lines) => lines.concat(),
        };
        let code = match text.split_once('\n').unwrap_or((&text, "")) {
            (first, rest) if COMMANDS_ON_CODE.iter().any(|it| first.starts_with(it)) => rest,
            _ if text.starts_with("%%") || self.cell_type != "code" => return None,
            _ => &text,
        };
        Some(format!("{code}\n"))
    }
}

/// Puts `pass` in place of the lines that only IPython understands, such as `!ls` and `len?`.
fn as_python(cell: String) -> String {
    let command =
        r"(?m)^([ \t]*)(?:(?:\w+ *= *)?[!%][^=\s].*|\?+[\w.]+|[\w.]+\?+ *|(?:pip|conda) \w.*)$";
    let command = Regex::new(command).expect("the pattern is valid");
    if parses(&cell) { cell } else { command.replace_all(&cell, "${1}pass").into_owned() }
}

fn parses(cell: &str) -> bool {
    ParsedFile::from_bytes("cell.py".as_ref(), cell.as_bytes())
        .is_ok_and(|it| it.unparsed_bytes() == 0)
}

fn defines_a_solution(cell: &str) -> bool {
    PROBLEMS
        .iter()
        .flat_map(|it| it.signature().names)
        .any(|name| cell.contains(&format!("def {name}(")))
}

/// The code without the cell in which Python has found an error on `line`, unless the solution
/// needs that cell or the code is no notebook's. Our own parser lets some errors through.
pub(super) fn without_cell_at(code: &str, line: usize) -> Option<String> {
    let mut cells = Vec::from_iter(code.strip_prefix(CELL_START)?.split(CELL_START));
    let mut next_start = 1;
    let broken = cells.iter().position(|cell| {
        next_start += 1 + cell.lines().count();
        line <= next_start
    });
    let removed = cells.remove(broken?);
    let is_needed =
        defines_a_solution(removed) && !cells.iter().any(|cell| defines_a_solution(cell));
    (!is_needed).then(|| cells.iter().flat_map(|cell| [CELL_START, cell]).collect())
}
