//! Writes a changed text back in the user's own bytes.
//!
//! Reading a file loses its byte-order mark, its line ends, odd spaces, and letters that are not
//! UTF-8. A diff finds the characters that stay, and those get the bytes that they came from.

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use similar::{Algorithm, DiffTag, capture_diff_slices, get_close_matches};

use crate::source::normalised;

/// The file that was `original` and now reads as `changed`.
pub(crate) fn restore(original: &[u8], changed: &str) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
    let (mark, body) = original.split_at(mark_length);
    if encoding == UTF_8 {
        return [mark, &restore_lines(body, changed)].concat();
    }
    let utf8 = restore_lines(encoding.decode_without_bom_handling(body).0.as_bytes(), changed);
    let to_bytes = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
    let text = String::from_utf8_lossy(&utf8);
    mark.iter().copied().chain(text.encode_utf16().flat_map(to_bytes)).collect()
}

fn restore_lines(original: &[u8], changed: &str) -> Vec<u8> {
    let is_same_line = |a: &u8, b: &u8| !matches!((a, b), (b'\n', _) | (b'\r', ..=9 | 11..));
    let raw_lines = Vec::from_iter(original.chunk_by(is_same_line));
    let texts =
        Vec::from_iter(raw_lines.iter().map(|line| normalised(&String::from_utf8_lossy(line))));
    let old = Vec::from_iter(texts.iter().map(String::as_str));
    let new = Vec::from_iter(changed.split_inclusive('\n'));
    let line_end = if original.contains(&b'\r') { "\r\n" } else { "\n" };

    let operations = capture_diff_slices(Algorithm::Myers, &old, &new);
    let removed = operations.iter().filter(|it| it.tag() != DiffTag::Equal);
    let mut removed = Vec::from_iter(removed.flat_map(|operation| operation.old_range()));
    let mut bytes = Vec::new();
    for operation in &operations {
        if operation.tag() == DiffTag::Equal {
            bytes.extend(raw_lines[operation.old_range()].concat());
            continue;
        }
        for &line in &new[operation.new_range()] {
            // A line that was edited or moved is rebuilt from the removed line that is most like it.
            let candidates = Vec::from_iter(removed.iter().map(|&index| old[index]));
            let closest = get_close_matches(line, &candidates, 1, 0.3).pop();
            let place = candidates.iter().position(|it| Some(*it) == closest);
            let source = place.map_or(&[][..], |place| raw_lines[removed.remove(place)]);
            bytes.extend(restore_characters(source, line, line_end));
        }
    }
    bytes
}

fn restore_characters(original: &[u8], changed: &str, line_end: &str) -> Vec<u8> {
    let old = characters(original);
    let old_text = Vec::from_iter(old.iter().map(|raw| normalised(&String::from_utf8_lossy(raw))));
    let new_text = Vec::from_iter(changed.chars().map(String::from));
    let mut bytes = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, &old_text, &new_text) {
        bytes.extend(match operation.tag() {
            DiffTag::Equal => old[operation.old_range()].concat(),
            _ => new_text[operation.new_range()].concat().replace('\n', line_end).into_bytes(),
        });
    }
    bytes
}

/// The bytes of each character of a line.
fn characters(line: &[u8]) -> Vec<&[u8]> {
    let (body, end) =
        line.split_at(line.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(line.len()));
    let pieces = body.utf8_chunks().flat_map(|chunk| {
        chunk.valid().split_inclusive(|_| true).map(str::as_bytes).chain([chunk.invalid()])
    });
    pieces.chain([end]).filter(|piece| !piece.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::restore;

    #[test]
    fn only_the_changed_text_gets_new_bytes() {
        let original = b"\xef\xbb\xbfa = 1 # \xc7\xe0\r\n\xc2\xa0b = 2 # \xcd\xdc\xe0\nend";
        let restored = |changed: &str| restore(original, changed);
        let [a, b] = ["a = 1 # \u{fffd}\u{fffd}\n", " b = 2 # \u{fffd}\u{fffd}\u{fffd}\n"];
        assert_eq!(restored(&[a, b, "end"].concat()), original);
        assert_eq!(
            restored(&[&a.replace('1', "1 + k"), "new\n", b, "end"].concat()),
            b"\xef\xbb\xbfa = 1 + k # \xc7\xe0\r\nnew\r\n\xc2\xa0b = 2 # \xcd\xdc\xe0\nend"
        );
        assert_eq!(
            restored(&[b, a, "end"].concat()),
            b"\xef\xbb\xbf\xc2\xa0b = 2 # \xcd\xdc\xe0\na = 1 # \xc7\xe0\r\nend"
        );
    }

    #[test]
    fn utf16_stays_utf16() {
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(
            restore(&utf16("\u{feff}a = 1 # 蛙\r\n"), "a = 2 # 蛙\n"),
            utf16("\u{feff}a = 2 # 蛙\r\n")
        );
    }
}
