//! What may stand between two values.

use super::source::Source;
use super::{Cause, ReadError, number};

/// The kinds of character that end a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Comma,
    Semicolon,
    Space,
    LineEnd,
    Quote,
    /// Zero-width characters, and the backslash that Markdown puts before a bracket.
    Invisible,
    Comment,
    Bracket,
}

/// The kind and the length in bytes of the character that starts `text`, unless it is part of a value.
pub(super) fn classify(text: &[u8]) -> Option<(Kind, usize)> {
    let character = match text {
        [] | [b'0'..=b'9', ..] => return None,
        [b'\\', b'[' | b']' | b'{' | b'}', ..] => return Some((Kind::Invisible, 1)),
        // A bare `#` starts no comment: a spreadsheet writes `#N/A` where a value is lost.
        [b'#'] | [b'#', b' ' | b'\r' | b'\n', ..] => return Some((Kind::Comment, 1)),
        [b'/', b'/', ..] => return Some((Kind::Comment, 2)),
        [byte @ ..0x80, ..] => char::from(*byte),
        _ => text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()?,
    };
    let kind = match character {
        ',' | '，' | '、' => Kind::Comma,
        ';' | '；' => Kind::Semicolon,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Kind::LineEnd,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Kind::Quote,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => Kind::Invisible,
        '[' | ']' | '{' | '}' | '(' | ')' => Kind::Bracket,
        other if other.is_whitespace() => Kind::Space,
        _ => return None,
    };
    Some((kind, character.len_utf8()))
}

/// The length of the value that starts `text`, cut at [`number::LONGEST`].
pub(super) fn word_length(text: &[u8]) -> usize {
    let limit = text.len().min(number::LONGEST);
    (0..limit).find(|&at| classify(&text[at..]).is_some()).unwrap_or(limit)
}

/// A summary of everything between two values.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Gap {
    pub(super) comma: bool,
    pub(super) semicolon: bool,
    pub(super) space: bool,
    pub(super) line_end: bool,
    pub(super) quotes: usize,
    /// In bytes, comments left out.
    pub(super) length: usize,
    pub(super) comment: bool,
}

impl Gap {
    /// Reads up to the next value, bracket or the end.
    pub(super) fn read(source: &mut Source, after_value: bool) -> Result<Self, ReadError> {
        let mut gap = Self::default();
        loop {
            source.fill()?;
            let Some((kind, length)) = classify(source.rest()) else { return Ok(gap) };
            let starts_line = gap.line_end || !after_value;
            if kind == Kind::Comment || (starts_line && is_bare_fence(source.rest())) {
                gap.comment = true;
                source.skip_line()?;
                continue;
            }
            match kind {
                Kind::Comma | Kind::Semicolon if gap.has_mark() || !after_value => {
                    return Err(Cause::MissingValue.at(source.place(0, length)));
                }
                Kind::Comma => gap.comma = true,
                Kind::Semicolon => gap.semicolon = true,
                Kind::Space => gap.space = true,
                Kind::LineEnd => gap.line_end = true,
                Kind::Quote => gap.quotes += 1,
                Kind::Invisible | Kind::Comment => {}
                Kind::Bracket => return Ok(gap),
            }
            gap.length += length;
            source.skip(length);
        }
    }

    pub(super) fn has_mark(self) -> bool {
        self.comma || self.semicolon
    }

    /// A comma between digits, which in some countries is part of a number.
    pub(super) fn is_tight_comma(self) -> bool {
        self.comma && self.length == 1 && !self.comment
    }
}

/// Whether `text` starts with a line that is only a Markdown code fence and its language.
pub(super) fn is_bare_fence(text: &[u8]) -> bool {
    text.strip_prefix(b"```").is_some_and(|rest| {
        let mut language = rest.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r'));
        language.all(|byte| byte.is_ascii_alphabetic() || b"`+ ".contains(byte))
    })
}
