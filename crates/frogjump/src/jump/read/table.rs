//! Reads one column of a spreadsheet's export or a Markdown table.

use std::io::{self, Read};

use csv::{ByteRecord, ReaderBuilder};

use super::source::Source;
use super::stones::Stones;
use super::{Cause, Place, ReadError};

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) delimiter: u8,
    pub(super) column: usize,
    pub(super) width: usize,
}

/// A quote that is never closed would otherwise make one row of the whole input.
const LONGEST_ROW: usize = 1 << 20;

fn dialect(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

/// The trimmed cells of one line.
pub(super) fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let trimmed = |cell: &str| trim(cell).to_owned();
    if !line.contains('"') {
        return line.split(char::from(delimiter)).map(trimmed).collect();
    }
    let row = dialect(delimiter).from_reader(line.as_bytes()).into_records().next();
    row.and_then(Result::ok).unwrap_or_default().iter().map(trimmed).collect()
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '"' | '\'' | '\u{feff}' | '\u{1a}')
    })
}

pub(super) fn read(source: Source, shape: Shape, stones: &mut Stones) -> Result<(), ReadError> {
    let header_line = source.place(0, 0).line;
    // With a line end appended, only a cell with an open quote can run into the end of the input.
    let input = source.into_read().chain(&b"\n"[..]);
    let mut table = dialect(shape.delimiter).from_reader(Rows {
        input,
        left: 0,
        ended: false,
        after_return: false,
    });
    let mut row = ByteRecord::new();
    loop {
        table.get_mut().left = LONGEST_ROW;
        if !table.read_byte_record(&mut row).map_err(|error| Cause::Io(error.into()))? {
            return Ok(());
        }
        let ran_out = table.get_ref().ended;
        let pushed =
            if ran_out { Err(Cause::Unclosed("quote")) } else { push_row(&row, shape, stones) };
        if let Err(cause) = pushed {
            // Counted back from the row's end, because its recorded start includes blank lines.
            let lines =
                memchr::memchr_iter(b'\n', row.as_slice()).count() as u64 + u64::from(!ran_out);
            let line = header_line + table.position().line() - 1 - lines;
            return Err(cause.at(place(&row, shape, line)));
        }
    }
}

/// The table's bytes with every line end as `\n`, and with a bound on the length of a row.
struct Rows<R> {
    input: R,
    left: usize,
    ended: bool,
    after_return: bool,
}

impl<R: Read> Read for Rows<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.input.read(buffer)?;
        let too_long = || io::Error::other("a row is over 1 MiB long; a quote may be unclosed");
        self.left = self.left.checked_sub(read).ok_or_else(too_long)?;
        self.ended = read == 0;
        let mut kept = 0;
        for at in 0..read {
            let byte = buffer[at];
            buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(!(self.after_return && byte == b'\n'));
            self.after_return = byte == b'\r';
        }
        if kept == 0 && read > 0 { self.read(buffer) } else { Ok(kept) }
    }
}

fn push_row(row: &ByteRecord, shape: Shape, stones: &mut Stones) -> Result<(), Cause> {
    let is_blank = |cell: &[u8]| cell.trim_ascii().is_empty();
    let is_rule =
        |cell: &[u8]| shape.delimiter == b'|' && cell.iter().all(|byte| b"-: ".contains(byte));
    let is_total = |cell: &[u8]| {
        let word = cell.trim_ascii().strip_suffix(b":").unwrap_or(cell.trim_ascii());
        ["total", "totals", "sum", "grand total"]
            .iter()
            .any(|total| word.eq_ignore_ascii_case(total.as_bytes()))
    };
    if row.iter().all(|cell| is_blank(cell) || is_rule(cell) || cell == b"```") {
        return Ok(());
    }
    if row.iter().any(is_total) {
        return Err(Cause::Total);
    }
    if !row.iter().skip(shape.width).all(is_blank) {
        return Err(Cause::ExtraCell);
    }
    match trim(&String::from_utf8_lossy(row.get(shape.column).unwrap_or_default())) {
        "" => Err(Cause::MissingValue),
        cell if cell.split([',', ' ']).count() > 1
            && cell.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            Err(Cause::Ambiguous(super::error::quote(cell.as_bytes())))
        }
        cell => stones.push_word(cell.as_bytes()),
    }
}

/// The stones' cell, in the row as it would be written without quotes.
fn place(row: &ByteRecord, shape: Shape, line: u64) -> Place {
    let text = row.iter().collect::<Vec<_>>().join(&shape.delimiter);
    let start =
        row.iter().take(shape.column).map(|cell| cell.len() + 1).sum::<usize>().min(text.len());
    let length = row.get(shape.column).map_or(0, <[u8]>::len);
    Place::within(&text, start..start + length, line, 1)
}
