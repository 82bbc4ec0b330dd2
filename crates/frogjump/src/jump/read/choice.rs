//! Chooses where the river starts, and what surrounds it, from the head of the text.

use super::group::{self, Form, Group};
use super::outline::{self, last_line};
use super::source::Source;
use super::table::Columns;
use super::{ErrorKind, ReadError, Result, header, solution};

/// What surrounds the stones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surround {
    /// Nothing surrounds them, so the list may start with a count.
    Bare,
    /// A heading that names the stones. Under it is one column or one line.
    NamedColumn,
    /// Any other heading.
    Column,
    /// The bracket at the start, and its partner.
    Brackets,
    Table(Columns),
}

/// The offset at which the stones start, and what surrounds them.
///
/// Prefers a column headed as the stones, then a list in brackets, and then a plain list.
pub(super) fn choose(source: &Source, column: Option<&str>) -> Result<(usize, Surround)> {
    let head = source.rest();
    // Most texts are a list and nothing else, and need no closer look.
    let values = head.strip_prefix(b"[").unwrap_or(head);
    let is_plain =
        |byte: &u8| matches!(byte, b'0'..=b'9' | b'\t'..=b'\r' | b' ' | b',' | b';' | b']');
    if column.is_none() && values.iter().all(is_plain) {
        return Ok((
            0,
            if values.len() < head.len() { Surround::Brackets } else { Surround::Bare },
        ));
    }
    let outline = outline::of(head);
    let groups: Vec<Group> = group::find_all(&outline).collect();
    if column.is_none() && solution::lacks_river(&outline, &groups) {
        return Err(ErrorKind::Solution.says("this is code, with no river written out in it"));
    }
    let first = |form| groups.iter().find(|group| group.form == form);
    let lines = header::top_lines(head, &outline);
    if let Some((start, columns)) = header::find(&lines, column, first(Form::Brackets).is_some())? {
        if let Some(row) = header::row_above(&lines, start, columns) {
            let cause = "this row stands above the header, and would be dropped";
            return Err(source.blame(row, ErrorKind::StrayNumber.says(cause)));
        }
        let surround =
            if columns.width == 1 { Surround::NamedColumn } else { Surround::Table(columns) };
        return Ok((start, surround));
    }
    if first(Form::Brackets).or(first(Form::Named)).is_none() {
        header::refuse_unnamed_columns(&lines)?;
    }
    if let Some(bracketed) = first(Form::Brackets).or(first(Form::Parentheses)) {
        // With a named list as well, the text is refused whatever the brackets hold, so say that first.
        return match first(Form::Named).filter(|named| named.numbers.len() > 1) {
            Some(named) => Err(named.refusal(source, true)),
            None => Ok((bracketed.span.start, Surround::Brackets)),
        };
    }
    let starts_line = |group: &Group| last_line(&outline[..group.span.start]).trim().is_empty();
    let is_list = |group: &&Group| {
        group.form == Form::Named || (group.form == Form::Bare && starts_line(group))
    };
    match (groups.iter().find(is_list), first(Form::Arguments)) {
        (Some(list), _) => Ok(plain_list(&outline[..list.span.start], list.form)),
        (None, Some(call)) => Err(source.blame(call.span.clone(), ReadError::calculated())),
        // Reading from the top points at the first thing that is not a number.
        (None, None) => Ok((0, Surround::Bare)),
    }
}

/// Decides what the line above a plain list is, given the outline `before` the list.
fn plain_list(before: &str, form: Form) -> (usize, Surround) {
    // A quotation mark before the first value is left to the list, which pairs it up.
    let start = before.trim_end_matches(' ').len();
    let above = last_line(before.trim_end()).trim_start();
    // Under a title such as `Example 1` or `Sample Input`, a count may come first.
    let has_parts = above.trim_end_matches(',').contains([' ', ',', '(', '=']);
    let is_title = has_parts && above.contains(|c: char| c.is_numeric() || c == '#');
    let is_heading =
        form == Form::Bare && !above.is_empty() && !is_title && !above.ends_with("input");
    (start, if is_heading { Surround::Column } else { Surround::Bare })
}
