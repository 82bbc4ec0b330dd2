//! Chooses a text's form from its head.

use super::brackets::{self, BRACKETS, PARENTHESES};
use super::error::quote;
use super::table::{self, Shape};
use super::{Cause, ReadError, gap, number};
use crate::jump::RiverError;

/// `start` is the offset of the first value's line or label.
pub(super) enum Form {
    Plain { start: usize },
    Column { start: usize, unknown_heading: Option<String> },
    Bracketed { openers: &'static [u8] },
    Table { start: usize, shape: Shape },
}

const HEADINGS: [&str; 4] = ["stones", "stone", "positions", "position"];
const DELIMITERS: [u8; 4] = *b"\t;,|";

/// A line of the head that is not blank.
struct Row {
    text: String,
    start: usize,
    end: usize,
}

pub(super) fn choose(head: &[u8], column: Option<&str>) -> Result<Form, ReadError> {
    if memchr::memchr(0, head).is_some() {
        return Err(Cause::Binary.into());
    }
    let rows = rows_down_to_numbers(head);
    let has_list = brackets::holds_list(head, BRACKETS);
    if let Some(form) = headed_table(&rows, column, has_list)? {
        return Ok(form);
    }
    if let Some(name) = column {
        return Err(Cause::NoSuchColumn(quote(name.as_bytes())).into());
    }
    if has_list {
        return Ok(Form::Bracketed { openers: BRACKETS });
    }
    if let Some(form) = unheaded_table(&rows)? {
        return Ok(form);
    }
    if brackets::holds_list(head, PARENTHESES) {
        return Ok(Form::Bracketed { openers: PARENTHESES });
    }
    if let [row] = &rows[..]
        && is_empty_list(&row.text)
    {
        return Err(Cause::River(RiverError::Empty).into());
    }
    Ok(Form::Plain {
        start: rows.first().map_or(0, |row| row.start + label_length(&head[row.start..])),
    })
}

/// The rows up to the first that is only numbers: no header can stand below that one.
fn rows_down_to_numbers(head: &[u8]) -> Vec<Row> {
    /// Enough to tell what a row is.
    const SAMPLE: usize = 4096;
    let (mut rows, mut start) = (Vec::new(), 0);
    for end in memchr::memchr2_iter(b'\n', b'\r', head).chain([head.len()]) {
        let line = head[start..end.min(start + SAMPLE)].trim_ascii_end();
        let is_comment = matches!(gap::classify(line.trim_ascii()), Some((gap::Kind::Comment, _)));
        let is_remark = is_comment || (rows.is_empty() && is_tight_comment(line));
        let is_blank = line.iter().all(|byte| b"\t;,|\"-: ".contains(byte)) && !rows.is_empty();
        if !(line.is_empty() || is_blank || is_remark || gap::is_bare_fence(line)) {
            rows.push(Row { text: String::from_utf8_lossy(line).into_owned(), start, end });
            if line.iter().all(|byte| !byte.is_ascii_alphabetic())
                && line.iter().any(u8::is_ascii_digit)
            {
                break;
            }
        }
        start = end + 1;
    }
    rows
}

/// `#remark` and `## Title`, but not a spreadsheet's `#N/A` or a table's `#,position`.
fn is_tight_comment(line: &[u8]) -> bool {
    let after_marks = line.iter().find(|&&byte| byte != b'#');
    line.starts_with(b"#")
        && after_marks.is_some_and(|byte| byte.is_ascii_lowercase() || *byte == b' ')
}

fn headed_table(
    rows: &[Row],
    column: Option<&str>,
    has_list: bool,
) -> Result<Option<Form>, ReadError> {
    let wanted = column.map(|name| name.trim().to_lowercase());
    let names = wanted.as_deref().map_or(HEADINGS.to_vec(), |name| vec![name]);
    let is_heading = |cell: &str| {
        let cell = cell.to_lowercase();
        let without_unit = cell.split(['(', '[']).next().filter(|_| cell.ends_with([')', ']']));
        names.contains(&cell.as_str())
            || without_unit.is_some_and(|name| names.contains(&name.trim()))
    };
    for [header, below] in rows.array_windows() {
        if !names.iter().any(|name| header.text.to_lowercase().contains(name)) {
            continue;
        }
        let splits = DELIMITERS.map(|delimiter| (delimiter, table::cells(&header.text, delimiter)));
        let matching = splits.iter().filter(|(_, cells)| cells.iter().any(|cell| is_heading(cell)));
        let Some((delimiter, cells)) = matching.max_by_key(|(_, cells)| cells.len()) else {
            continue;
        };
        let found: Vec<usize> = (0..cells.len()).filter(|&at| is_heading(&cells[at])).collect();
        let first_cell = table::cells(&below.text, *delimiter).into_iter().nth(found[0]);
        if has_list && !first_cell.is_some_and(|cell| number::is_numeric(&cell)) {
            continue;
        }
        let shape = Shape { delimiter: *delimiter, column: found[0], width: cells.len() };
        return match (found.len(), cells.len()) {
            (1, 1) => Ok(Some(Form::Column { start: header.end, unknown_heading: None })),
            (1, _) => Ok(Some(Form::Table { start: header.end, shape })),
            _ => Err(several_columns(cells)),
        };
    }
    Ok(None)
}

/// A table whose header does not name the stones will do only if it has a single column.
fn unheaded_table(rows: &[Row]) -> Result<Option<Form>, ReadError> {
    let starts_like_data = |row: &Row| {
        row.text
            .trim_start_matches([' ', '"', '\'', '-', '+', '('])
            .starts_with(|c: char| c.is_ascii_digit())
    };
    if rows.len() < 2 || starts_like_data(&rows[0]) {
        return Ok(None);
    }
    for ([header, below], delimiter) in rows
        .array_windows()
        .flat_map(|pair| DELIMITERS.into_iter().chain([b' ']).map(move |d| (pair, d)))
    {
        if !header.text.contains(char::from(delimiter)) {
            continue;
        }
        let filled = |row: &Row| -> Vec<String> {
            table::cells(&row.text, delimiter).into_iter().filter(|cell| !cell.is_empty()).collect()
        };
        let (names, values) = (filled(header), filled(below));
        let has_number = |cells: &[String]| cells.iter().any(|cell| number::is_numeric(cell));
        if names.len() > 1
            && names.len() == values.len()
            && !has_number(&names)
            && has_number(&values)
        {
            return Err(several_columns(&names));
        }
    }
    let data = rows.iter().position(starts_like_data).unwrap_or(0);
    Ok(rows[..data].last().filter(|header| could_be_heading(&header.text)).map(|header| {
        Form::Column { start: header.end, unknown_heading: Some(quote(header.text.as_bytes())) }
    }))
}

/// Not if it has digits or looks like a lost or mistyped value, which would be dropped with it.
fn could_be_heading(text: &str) -> bool {
    const NOT_HEADINGS: [&str; 10] =
        ["n/a", "na", "nan", "null", "none", "nil", "o", "l", "true", "false"];
    let word = text.trim_matches([' ', '"', '\'', ',', ';']).to_lowercase();
    word.starts_with(char::is_alphabetic)
        && !word.contains(char::is_numeric)
        && !NOT_HEADINGS.contains(&word.as_str())
}

fn several_columns(names: &[String]) -> ReadError {
    Cause::SeveralColumns(quote(names.join(", ").as_bytes())).into()
}

fn is_empty_list(line: &str) -> bool {
    let squeezed: String = line.chars().filter(|c| !c.is_whitespace()).collect();
    !squeezed.contains(char::is_numeric)
        && ["[]", "{}"].iter().any(|empty| squeezed.contains(empty))
}

/// The length of a label such as `stones =` or `Input: stones =` before a list with no brackets.
fn label_length(line: &[u8]) -> usize {
    let mut rest = line;
    for name in ["input", "river"].iter().chain(&HEADINGS) {
        if let Some((word, after)) = rest.trim_ascii_start().split_at_checked(name.len())
            && word.eq_ignore_ascii_case(name.as_bytes())
            && let [b':' | b'=' | b',' | b';', after @ ..] = after.trim_ascii_start()
        {
            rest = after;
        }
    }
    line.len() - rest.len()
}
