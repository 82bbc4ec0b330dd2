//! Collects values into a river, whatever form they came in.

use super::{ErrorKind, ReadError, Reader, Reading, Result, number};
use crate::jump::river::check_order;
use crate::jump::{River, RiverError};

#[derive(Default)]
pub(super) struct Stones {
    pub(super) values: Vec<u64>,
    pub(super) notes: Vec<String>,
    pub(super) sort: bool,
    pub(super) mask: bool,
    /// The position of a mask's next cell.
    cells: u64,
}

impl Stones {
    pub(super) fn new(reader: &Reader) -> Self {
        Self { sort: reader.sort, mask: reader.mask, ..Self::default() }
    }

    /// Adds the value that `word` spells. If it is out of order, it is added and an error is returned,
    /// since the caller may find that the value before it was a count.
    pub(super) fn push_word(&mut self, word: &[u8]) -> Result<()> {
        if self.mask {
            return self.push_cell(number::cell(word)?);
        }
        let previous = self.values.last().copied();
        let value = number::parse(word)?;
        self.push(value)?;
        let Some(previous) = previous.filter(|_| !self.sort) else { return Ok(()) };
        check_order(previous, value).map_err(ReadError::from_river)
    }

    pub(super) fn push_cell(&mut self, is_stone: bool) -> Result<()> {
        self.cells += 1;
        if is_stone { self.push(self.cells - 1) } else { Ok(()) }
    }

    fn push(&mut self, value: u64) -> Result<()> {
        let len = self.values.len();
        // One more than the limit, because the first value may turn out to be a count.
        let room = River::MAX_STONES + 1 - len;
        if room == 0 {
            return Err(ReadError::from_river(RiverError::TooLong));
        }
        if len == self.values.capacity() {
            let more = (len / 2).max(64).min(room);
            let message = format!("there is not enough memory for more than {len} stones");
            self.values.try_reserve_exact(more).map_err(|_| ErrorKind::TooBig.says(message))?;
        }
        self.values.push(value);
        Ok(())
    }

    /// Makes the river, once the last value has been pushed.
    pub(super) fn finish(mut self) -> Result<Reading> {
        if self.sort {
            self.values.sort_unstable();
            let count = self.values.len();
            self.values.dedup();
            match count - self.values.len() {
                0 => {}
                1 => self.notes.push("dropped 1 repeat".into()),
                dropped => self.notes.push(format!("dropped {dropped} repeats")),
            }
        }
        let river = River::from_ascending(self.values).map_err(ReadError::from_river)?;
        let (first, last, mut notes) = (river.first(), river.last(), self.notes);
        if self.mask && first > 0 {
            notes.push(format!(
                "the mask starts with water, so the frog starts on the stone at {first}"
            ));
        }
        if self.mask && last + 1 < self.cells {
            notes.push(format!(
                "the mask ends with water, so the frog's goal is the stone at {last}"
            ));
        }
        Ok(Reading { river, notes })
    }
}
