//! Reads a list of values: gap, value, gap, value, …

use super::choice::Surround;
use super::gap::{self, Gap};
use super::layout::Layout;
use super::source::Source;
use super::stones::Stones;
use super::{ErrorKind, Place, ReadError, Remedy, Result, count_note, number, plain_run};

struct List<'a, 'b> {
    source: &'a mut Source<'b>,
    surround: Surround,
    stones: &'a mut Stones,
    layout: Layout,
    first: Place,
    /// The error to give if the first value, which is above the second, turns out not to be a count.
    first_descent: Option<ReadError>,
}

pub(super) fn read(source: &mut Source, surround: Surround, stones: &mut Stones) -> Result<()> {
    let opening = source.place(0..source.rest().len().min(1));
    if surround == Surround::Brackets {
        if is_repeat_syntax(source) {
            let message = "`[value; length]` repeats one value, so it is not a river";
            return Err(ErrorKind::Code.says(message).at(opening));
        }
        source.skip(1);
    }
    let mut quotes = Gap::read(source, false)?.quotes;
    let first = source.place(0..gap::first_word(source.rest()).len());
    let layout = Layout::default();
    let mut list = List { source, surround, stones, layout, first, first_descent: None };
    quotes += list.read_values()?;
    match (surround, opening.text(), list.source.rest()) {
        (Surround::Brackets, opener, [closer, ..]) if is_pair(opener, *closer) => {
            list.source.skip(1)
        }
        (Surround::Brackets, _, []) => return Err(ReadError::unclosed("bracket").at(opening)),
        (_, _, [bracket, ..]) if !bracket.is_ascii_alphabetic() => {
            return Err(list.source.blame(0..1, ReadError::not_a_number(&[*bracket])));
        }
        _ => {}
    }
    if quotes % 2 == 1 { Err(ReadError::unclosed("quote").at(opening)) } else { list.finish() }
}

fn is_pair(opener: &str, closer: u8) -> bool {
    matches!((opener, closer), ("[", b']') | ("{", b'}') | ("(", b')'))
}

/// Whether the cursor is at Rust's `vec![0; 8]` or `[0; 8]`.
fn is_repeat_syntax(source: &Source) -> bool {
    let inside = source.rest().split(|byte| b",]".contains(byte)).next().unwrap_or_default();
    let parts = Vec::from_iter(inside.splitn(3, |&byte| byte == b';'));
    matches!(parts[..], [_, length] if source.behind().ends_with(b"!") || length.starts_with(b" "))
}

fn is_binary(word: &[u8]) -> bool {
    word.iter().all(|digit| matches!(digit, b'0' | b'1'))
}

impl List<'_, '_> {
    /// Reads up to the end of the list, and returns the number of quotation marks.
    fn read_values(&mut self) -> Result<usize> {
        let mut quotes = 0;
        let mut gap = Gap::default();
        let mut repeats = 0;
        loop {
            let word = gap::first_word(self.source.rest());
            let length = word.len();
            // Text copied from an online judge may have `Output` or `Expected` right after the list.
            let is_answer = word.starts_with(b"Output") || word.starts_with(b"Expected");
            if length == 0 || (is_answer && self.surround == Surround::Bare) {
                return Ok(quotes);
            }
            self.read_value(gap, length)?;
            self.source.skip(length);
            // After the same gap three times in a row, the layout is known and the fast path may go on.
            let is_settled = repeats >= 2 && (self.layout.commas_separate || !gap.is_tight_comma());
            if is_settled && !self.stones.mask && !gap.comment && gap.quotes % 2 == 0 {
                let behind = self.source.behind();
                let gap_bytes = behind[..behind.len() - length].rchunks(gap.length).next();
                let taken =
                    plain_run::read(self.source.rest(), gap_bytes.unwrap_or_default(), self.stones);
                self.source.skip(taken);
            }
            let next = Gap::read(self.source, true)?;
            repeats = if next == gap { repeats + 1 } else { 0 };
            quotes += next.quotes;
            gap = next;
        }
    }

    fn read_value(&mut self, gap: Gap, length: usize) -> Result<()> {
        let mut word = &self.source.rest()[..length];
        // A mask may be packed, as in `1101`. After single cells, `10` is more likely a position.
        let is_packed = self.first.span.len() > 1
            && self.layout.previous_length == 0
            && gap.mark.is_none()
            && is_binary(word);
        if self.stones.mask && is_packed {
            return word.iter().try_for_each(|&digit| self.stones.push_cell(digit == b'1'));
        }
        if self.surround == Surround::Brackets {
            word = number::without_type_suffix(word);
        }
        let descent = match self.stones.push_word(word) {
            Ok(()) => None,
            Err(cause) if cause.remedy() == Some(Remedy::Sort) => Some(cause),
            Err(_) if is_packed => {
                return Err(self.source.blame(0..length, ReadError::looks_like_mask()));
            }
            Err(cause) => return Err(self.source.blame(0..length, cause)),
        };
        self.layout.see(self.source, gap, length)?;
        let Some(cause) = descent else { return Ok(()) };
        if self.surround == Surround::Bare && self.stones.values.len() == 2 {
            self.first_descent = Some(self.source.blame(0..length, cause));
            return Ok(());
        }
        self.layout.check_commas(self.first_descent.is_some(), self.is_column())?;
        Err(self.source.blame(0..length, self.likelier_cause().unwrap_or(cause)))
    }

    fn is_column(&self) -> bool {
        matches!(self.surround, Surround::Column | Surround::NamedColumn)
            && self.layout.line_ends > 0
    }

    /// Looks for a better reason than "out of order" for a value that fails to ascend. The text may
    /// be cut off, hold a second river, or be a mask.
    fn likelier_cause(&self) -> Option<ReadError> {
        let (values, layout) = (&self.stones.values, &self.layout);
        if self.surround == Surround::Brackets
            && self.source.rest().trim_ascii_end().iter().all(u8::is_ascii_digit)
        {
            return Some(ReadError::unclosed("bracket"));
        }
        let starts_row = layout.gaps_on_this_line == 0 && layout.most_gaps_on_a_line > 0;
        if self.surround == Surround::Bare
            && starts_row
            && values.iter().take(2).min() >= values.last()
        {
            return Some(ReadError::two_rivers());
        }
        let ahead = self.source.rest().split(|byte| b"]})".contains(byte)).next()?;
        let words = || ahead.split(|byte| !byte.is_ascii_digit()).filter(|word| !word.is_empty());
        let are_cells = values.iter().all(|&value| value <= 1)
            && words().all(|word| matches!(word, b"0" | b"1"));
        // `0 1 1` is more likely a repeated stone.
        (are_cells && values.len() + words().count() > 4).then(ReadError::looks_like_mask)
    }

    fn finish(self) -> Result<()> {
        let has_count =
            self.surround == Surround::Bare && !self.stones.mask && self.starts_with_count()?;
        self.layout.check_commas(has_count, self.is_column())?;
        if self.is_column() && self.layout.most_gaps_on_a_line > 0 {
            return Err(
                ReadError::several_columns("a line holds more than one value").at(self.first)
            );
        }
        if has_count {
            let count = self.stones.values.remove(0);
            self.stones.notes.push(count_note(count));
            return Ok(());
        }
        let digits = self.first.text();
        let is_alone = !self.stones.mask && self.stones.values.len() == 1;
        if is_alone && digits.len() > 3 && is_binary(digits.as_bytes()) {
            self.stones.notes.push(format!("took {digits} as a single stone, not as a mask"));
        }
        self.first_descent.map_or(Ok(()), Err)
    }

    /// Whether the first value is the number of stones that follow. A wrong count is an error.
    fn starts_with_count(&self) -> Result<bool> {
        let (values, layout) = (&self.stones.values, &self.layout);
        let [said, second, ..] = values[..] else { return Ok(false) };
        let found = values.len() as u64 - 1;
        let above_several = layout.first_stands_alone && layout.most_gaps_on_a_line > 0;
        // A contest's input may give the number of rivers, 1, above the count.
        let has_second_count = said == 1 && second == found - 1;
        if said != found && above_several && (layout.line_ends == 1 || has_second_count) {
            let message = format!("the count says {said} and {found} follow");
            return Err(ErrorKind::StrayNumber.says(message).at(self.first.clone()));
        }
        let is_unsorted = || layout.first_stands_alone && !values.is_sorted_by(|a, b| a < b);
        Ok(said == found && (above_several || is_unsorted() || self.first_descent.is_some()))
    }
}
