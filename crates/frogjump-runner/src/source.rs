//! A solution's text.

use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use frogjump_terms::Error;

use crate::limits::MAX_SOURCE_BYTES;
use crate::syntax::blanked;

/// What editor plug-ins write before and after the code that they send to LeetCode.
const BEGIN_MARKERS: [&str; 3] =
    ["@lc code=begin", "@lc code=start", "leetcode submit region begin"];
const END_MARKERS: [&str; 2] = ["@lc code=end", "leetcode submit region end"];

#[derive(Clone)]
pub(crate) struct Source {
    /// Absolute, so that the files beside it can be found from anywhere, or else only a name.
    pub(crate) path: PathBuf,
    /// Each line stays where it is in the user's file, so that messages have the right line numbers.
    pub(crate) text: String,
    /// The file as the user saved it.
    pub(crate) original: Arc<[u8]>,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| refusal(path, error))?;
        Ok(Self { path: path::absolute(path)?, ..Self::decode(path, &bytes)? })
    }

    pub(crate) fn decode(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() as u64 > MAX_SOURCE_BYTES {
            return Err(refusal(path, "it is over the limit of 1 MiB"));
        }
        // This follows a UTF-16 byte-order mark too.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\0') {
            return Err(refusal(path, "it is not text"));
        }
        Ok(Self { path: path.into(), text: normalised(&text), original: bytes.into() })
    }

    /// The text with every line blanked that is outside an editor plug-in's markers, if it has any.
    pub(crate) fn marked_part(&self) -> Option<String> {
        let mut kept = String::new();
        let mut is_inside = false;
        let mut has_marker = false;
        for line in self.text.split_inclusive('\n') {
            let comment = uncommented(line);
            let begins = BEGIN_MARKERS.iter().any(|marker| comment.starts_with(marker));
            is_inside &= !END_MARKERS.iter().any(|marker| comment.starts_with(marker));
            kept += &if is_inside { line.to_owned() } else { blanked(line) };
            is_inside |= begins;
            has_marker |= begins;
        }
        has_marker.then_some(kept)
    }

    /// The line of the first end marker that follows `line`.
    pub(crate) fn end_marker_after(&self, line: usize) -> Option<usize> {
        let is_end = |text: &str| END_MARKERS.iter().any(|it| uncommented(text).starts_with(it));
        Some(line + 1 + self.text.lines().skip(line).position(is_end)?)
    }

    /// The lines between `@lcpr case=start` and `@lcpr case=end`, each with its number.
    pub(crate) fn commented_inputs(&self) -> Vec<(usize, String)> {
        let (mut inputs, mut is_inside) = (Vec::new(), false);
        for (number, comment) in (1..).zip(self.text.lines().map(uncommented)) {
            if comment.starts_with("@lcpr case=") {
                is_inside = comment.starts_with("@lcpr case=start");
            } else if is_inside && !comment.is_empty() {
                // The plug-in ends each input with the two characters `\n`.
                inputs.push((number, comment.replace("\\n", " ")));
            }
        }
        inputs
    }
}

/// Undoes what editors and web pages do to code.
pub(crate) fn normalised(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{a0}', '\u{2002}', '\u{2003}', '\u{2009}', '\u{202f}', '\u{3000}'], " ")
        .replace(['\u{200b}', '\u{feff}'], "")
}

/// A file's text, as the judge reads it.
pub fn read_source(path: &Path) -> Result<String, Error> {
    Source::read(path).map(|source| source.text)
}

fn uncommented(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '#', '/', '*'])
}

pub(crate) fn refusal(path: &Path, why: impl std::fmt::Display) -> Error {
    Error::CannotRun(format!("cannot judge {}: {why}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> Result<Source, Error> {
        Source::decode(Path::new("a"), bytes)
    }

    #[test]
    fn encodings_and_line_ends_are_undone() {
        let utf16 = "\u{feff}a\u{a0}b\r\nc".encode_utf16().flat_map(u16::to_le_bytes);
        assert_eq!(decode(&Vec::from_iter(utf16)).unwrap().text, "a b\nc");
        assert_eq!(decode(b"\xef\xbb\xbfa\rb # \xe9").unwrap().text, "a\nb # \u{fffd}");
        assert!(decode(b"\x7fELF\0").is_err());
    }

    #[test]
    fn marked_lines_keep_their_numbers() {
        let source = decode(b"a\n// @lc code=start\nb\n  # @lc code=end\nc").unwrap();
        assert_eq!(source.marked_part().unwrap().replace(' ', ""), "\n\nb\n\n");
        assert_eq!(decode(b"print('@lc code=start')").unwrap().marked_part(), None);
    }
}
