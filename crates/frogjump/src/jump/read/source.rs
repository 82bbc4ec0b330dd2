//! A window that slides over the input and knows its line and column.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::advance;
use super::{Cause, MAX_BYTES, Place, ReadError};

/// How much is read at once, and so how much the form is chosen from.
const CHUNK: usize = 64 * 1024;
/// What [`Source::fill`] guarantees ahead of the cursor, and keeps behind it.
const MARGIN: usize = 1024;

/// `input` as UTF-8 without a byte-order mark, ending in an error if it is past the limit.
pub(super) fn decode<R: Read>(input: R) -> impl Read {
    let limited = Limited { input, left: MAX_BYTES };
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(limited)
}

struct Limited<R> {
    input: R,
    left: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.input.read(buffer)?;
        let left = self.left.checked_sub(read as u64);
        self.left = left.ok_or_else(|| io::Error::other("the input is over the limit of 2 GiB"))?;
        Ok(read)
    }
}

pub(super) struct Source<'a> {
    input: &'a mut dyn Read,
    window: Vec<u8>,
    cursor: usize,
    /// The line and column of the window's first byte.
    origin: (u64, u64),
    ended: bool,
}

impl<'a> Source<'a> {
    pub(super) fn new(input: &'a mut dyn Read, first_line: u64) -> Result<Self, ReadError> {
        let window = Vec::with_capacity(MARGIN);
        let mut source = Self { input, window, cursor: 0, origin: (first_line, 1), ended: false };
        source.fill()?;
        Ok(source)
    }

    /// Makes sure that [`Self::rest`] holds a good look ahead, or all that is left.
    #[inline]
    pub(super) fn fill(&mut self) -> Result<(), ReadError> {
        if self.ended || self.rest().len() >= MARGIN { Ok(()) } else { self.slide() }
    }

    fn slide(&mut self) -> Result<(), ReadError> {
        let dropped = self.cursor.saturating_sub(MARGIN);
        self.origin = advance(self.origin, &self.window[..dropped]);
        self.window.drain(..dropped);
        self.cursor -= dropped;
        let read = self.input.take(CHUNK as u64).read_to_end(&mut self.window);
        self.ended = read.map_err(Cause::Io)? < CHUNK;
        Ok(())
    }

    pub(super) fn rest(&self) -> &[u8] {
        &self.window[self.cursor..]
    }

    pub(super) fn behind(&self) -> &[u8] {
        &self.window[..self.cursor]
    }

    pub(super) fn skip(&mut self, bytes: usize) {
        self.cursor += bytes;
    }

    /// Moves to the end of the line, however long it is.
    pub(super) fn skip_line(&mut self) -> Result<(), ReadError> {
        loop {
            let line_end = memchr::memchr2(b'\n', b'\r', self.rest());
            self.skip(line_end.unwrap_or(self.rest().len()));
            self.fill()?;
            if line_end.is_some() || self.rest().is_empty() {
                return Ok(());
            }
        }
    }

    /// The place from `back` bytes behind the cursor to `ahead` bytes ahead of it.
    pub(super) fn place(&self, back: usize, ahead: usize) -> Place {
        let span = self.cursor.saturating_sub(back)..self.cursor + ahead;
        Place::within(&self.window, span, self.origin.0, self.origin.1)
    }

    /// Everything from the cursor on.
    pub(super) fn into_read(self) -> impl Read {
        let mut window = io::Cursor::new(self.window);
        window.set_position(self.cursor as u64);
        // A terminal that has signalled its end must not be asked again.
        window.chain(self.input.take(if self.ended { 0 } else { u64::MAX }))
    }
}
