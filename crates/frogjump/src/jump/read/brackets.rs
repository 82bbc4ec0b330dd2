//! Finds the one bracketed list in code, JSON or prose.

use super::gap::{self, Kind};
use super::list::{self, Frame};
use super::source::Source;
use super::stones::Stones;
use super::{Cause, Place, ReadError, number};

pub(super) const BRACKETS: &[u8] = b"[{";
/// Only looked for where there are no others, as in `(0, 1, 3)` and `listOf(0, 1, 3)`.
pub(super) const PARENTHESES: &[u8] = b"(";

/// Whether one of `openers` starts a list in `head`, outside comments.
pub(super) fn holds_list(head: &[u8], openers: &[u8]) -> bool {
    if openers.iter().all(|&opener| memchr::memchr(opener, head).is_none()) {
        return false;
    }
    let mut in_comment = false;
    (0..head.len()).any(|at| {
        let (behind, rest) = head.split_at(at);
        in_comment =
            (in_comment && !matches!(rest[0], b'\n' | b'\r')) || starts_comment(behind, rest);
        !in_comment && openers.contains(&rest[0]) && opens_list(behind, rest)
    })
}

pub(super) fn read(
    source: &mut Source,
    openers: &[u8],
    stones: &mut Stones,
) -> Result<(), ReadError> {
    let before = seek_list(source, openers, true)?;
    let closer = match source.rest().first() {
        Some(b'[') => b']',
        Some(b'{') => b'}',
        Some(_) => b')',
        None => return Ok(()),
    };
    if source.behind().ends_with(b"!") && is_repeat_syntax(source.rest()) {
        return Err(Cause::RepeatSyntax.at(source.place(0, 1)));
    }
    list::read(source, Frame::ClosedBy(closer), stones)?;
    seek_list(source, openers, false)?;
    if !source.rest().is_empty() {
        return Err(Cause::TwoRivers.at(source.place(0, 1)));
    }
    match before {
        Some(count) if count.text().parse() == Ok(stones.values.len()) => stones.note_count(),
        Some(stray) => return Err(Cause::OutsideBrackets.at(stray)),
        None => {}
    }
    Ok(())
}

/// Moves to the next list or the end. Numbers on the way that no word explains are an error,
/// except for a single one that may be a count, which is returned.
fn seek_list(
    source: &mut Source,
    openers: &[u8],
    allow_count: bool,
) -> Result<Option<Place>, ReadError> {
    let mut count = None;
    // The first two numbers since the last word, and whether this line has a word before them.
    let (mut numbers, mut worded, mut labelled) = (Vec::new(), false, false);
    loop {
        source.fill()?;
        if starts_comment(source.behind(), source.rest()) {
            source.skip_line()?;
        }
        let (behind, rest) = (source.behind(), source.rest());
        let at_list =
            rest.first().is_some_and(|byte| openers.contains(byte)) && opens_list(behind, rest);
        if at_list || matches!(rest, [] | [b'\n' | b'\r', ..]) {
            for number in numbers.drain(..).filter(|_| !worded || (at_list && labelled)) {
                if !allow_count || count.is_some() {
                    return Err(Cause::OutsideBrackets.at(count.unwrap_or(number)));
                }
                count = Some(number);
            }
            if at_list || rest.is_empty() {
                return Ok(count);
            }
            (worded, labelled) = (false, false);
        }
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let separator = gap::classify(rest);
        if digits > 0 && numbers.len() < 2 && (!worded || labelled) {
            numbers.push(source.place(0, digits));
        } else if digits == 0 && separator.is_none() && !matches!(rest[0], b'.' | b'-') {
            numbers.clear();
            (worded, labelled) = (true, matches!(rest[0], b'=' | b':'));
        }
        source.skip(separator.map_or(digits.max(1), |(_, length)| length));
    }
}

/// The `//` of a URL starts no comment.
fn starts_comment(behind: &[u8], rest: &[u8]) -> bool {
    matches!(gap::classify(rest), Some((Kind::Comment, _)))
        && behind.last().is_none_or(|byte| byte.is_ascii_whitespace() || b";,]}".contains(byte))
}

/// Whether the bracket that starts `rest` holds numbers, and is no type, subscript or wrapper.
fn opens_list(behind: &[u8], rest: &[u8]) -> bool {
    let (words, closed) = first_words(&rest[1..]);
    let is_value = |word: &[u8]| {
        let unsigned = word.strip_prefix(b"-").unwrap_or(word);
        unsigned.first().is_some_and(u8::is_ascii_digit) || number::truth(word).is_some()
    };
    let Some(first) = words.first() else { return false };
    let previous = behind.iter().rev().take(80).find(|byte| !b" \t\\".contains(byte));
    let follows_name =
        previous.is_some_and(|byte| byte.is_ascii_alphanumeric() || b"_])".contains(byte));
    if rest[0] == b'(' {
        let is_aside = follows_name && behind.ends_with(b" ");
        return !is_aside
            && words.iter().all(|word| is_value(word))
            && !(follows_name && words.len() == 1);
    }
    match &words[1..] {
        [] => is_value(first) && !(follows_name && closed),
        // A list whose first value is damaged is still the list, so that the error points at it.
        [second, third] if is_value(second) && is_value(third) => true,
        _ => is_value(first),
    }
}

/// Up to three words from the start of `text`, and whether a bracket came before a third.
fn first_words(text: &[u8]) -> (Vec<&[u8]>, bool) {
    const LOOK_AHEAD: usize = 1000;
    let (mut words, mut rest) = (Vec::new(), &text[..text.len().min(LOOK_AHEAD)]);
    while words.len() < 3 && !rest.is_empty() {
        let length = match gap::classify(rest) {
            Some((Kind::Bracket, _)) => return (words, true),
            Some((Kind::Comment, _)) => memchr::memchr(b'\n', rest).unwrap_or(rest.len()),
            Some((_, length)) => length,
            None => {
                words.push(&rest[..gap::word_length(rest)]);
                gap::word_length(rest)
            }
        };
        rest = &rest[length..];
    }
    (words, false)
}

/// Rust's `vec![0; 8]`.
fn is_repeat_syntax(rest: &[u8]) -> bool {
    let mut inside = rest.iter().take_while(|&&byte| byte != b']' && byte != b',');
    inside.any(|&byte| byte == b';')
}
