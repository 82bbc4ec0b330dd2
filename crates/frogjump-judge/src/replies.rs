//! The lines that a running solution writes back.

use std::io::{self, BufRead, Read};

const MAX_LINE: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// A harness has loaded the solution.
    Ready,
    Answer(bool),
    Other(String),
}

/// Reads a file that is still being written: `None` means only that there is no whole line yet.
pub(crate) struct Replies<R> {
    file: R,
    line: Vec<u8>,
    is_complete: bool,
}

impl<R: BufRead> Replies<R> {
    pub(crate) fn new(file: R) -> Self {
        Self { file, line: Vec::new(), is_complete: false }
    }

    /// The writer has ended, so a last line needs no line end.
    pub(crate) fn expect_no_more(&mut self) {
        self.is_complete = true;
    }
}

impl<R: BufRead> Iterator for Replies<R> {
    type Item = io::Result<Reply>;

    fn next(&mut self) -> Option<io::Result<Reply>> {
        let room = (MAX_LINE - self.line.len()) as u64;
        if let Err(error) = self.file.by_ref().take(room).read_until(b'\n', &mut self.line) {
            return Some(Err(error));
        }
        let is_whole =
            self.is_complete || self.line.ends_with(b"\n") || self.line.len() == MAX_LINE;
        if self.line.is_empty() || !is_whole {
            return None;
        }
        let line = String::from_utf8_lossy(&self.line).trim().to_owned();
        self.line.clear();
        Some(Ok(match line.to_ascii_lowercase().as_str() {
            "ready" => Reply::Ready,
            "true" | "1" | "yes" => Reply::Answer(true),
            "false" | "0" | "no" => Reply::Answer(false),
            _ => Reply::Other(line),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_line_waits_until_the_writer_ends() {
        let mut replies = Replies::new(&b"True\r\nno"[..]);
        assert_eq!(replies.next().unwrap().unwrap(), Reply::Answer(true));
        assert!(replies.next().is_none());
        replies.expect_no_more();
        assert_eq!(replies.next().unwrap().unwrap(), Reply::Answer(false));
        assert!(replies.next().is_none());
    }

    #[test]
    fn an_endless_line_is_cut() {
        let mut replies = Replies::new(io::BufReader::new(io::repeat(b'x')));
        assert_eq!(replies.next().unwrap().unwrap(), Reply::Other("x".repeat(MAX_LINE)));
    }
}
