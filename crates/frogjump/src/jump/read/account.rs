//! Accounts for every number outside the river: each has a reason to be set aside, or is an error.

use super::choice::Surround;
use super::group::{self, Form, Group, ends_in_river_key, explains};
use super::place::quote;
use super::source::Source;
use super::{ErrorKind, ReadError, Reading, Result, code, count_note, gap, outline};

/// The most text after the river, which is held in memory.
const LONGEST_TAIL: usize = 4 << 20;

/// Checks the text on either side of a river: `head` up to `start`, and all that is left of `tail`.
pub(super) fn check(
    head: &Source,
    start: usize,
    surround: Surround,
    tail: &mut Source,
    reading: &mut Reading,
) -> Result<()> {
    if tail.look_ahead(LONGEST_TAIL + 1)?.len() > LONGEST_TAIL {
        return Err(ErrorKind::TooBig.says("more than 4 MiB of other text follows the river"));
    }
    // Most texts are a list and nothing else.
    if start == 0 && tail.rest().trim_ascii().is_empty() {
        return Ok(());
    }
    let (before, after) = (outline::of(&head.rest()[..start]), outline::of(tail.rest()));
    let has_brackets = surround == Surround::Brackets;
    if has_brackets && let Some(span) = code::before_list(&before) {
        return Err(head.blame(span, ReadError::calculated()));
    }
    if has_brackets && let Some(span) = code::after_list(&before, &after) {
        return Err(tail.blame(span, ReadError::calculated()));
    }
    if surround == Surround::Column {
        reading.notes.push(heading_note(head, before.trim_end())?);
    }
    let stones = reading.river.stones();
    let first = stones[0];
    let last = reading.river.last();
    let count = stones.len() as u64;
    let has_title = !before.trim().is_empty() && !ends_in_river_key(&before);
    // In a contest's input, the `2` of `2 5 6` may be the number of stones that follow.
    let is_contest = surround == Surround::Bare && (has_title || !after.trim().is_empty());
    if is_contest && reading.notes.is_empty() && first > 0 && first == count - 1 {
        return Err(ErrorKind::StrayNumber.says(format!("{first} may be a count or a stone")));
    }
    // A smaller number before the list, or a larger one after it, may be a stone that strayed.
    // Words that explain it rule that out, but only if a bracket or a heading bounds the list there.
    let has_clear_start = !matches!(surround, Surround::Bare | Surround::Column);
    let joins = |text: &str| text.len() < 200 && !text.trim().is_empty() && !explains(text);
    for group in group::find_all(&before) {
        let may_run_on = !has_clear_start || joins(&before[group.span.end..]);
        if is_set_aside(&group, stones, |number| may_run_on && number < first) {
            continue;
        }
        if group.numbers != [count] || group.form == Form::Brackets {
            return Err(group.refusal(head, has_brackets));
        }
        reading.notes.push(count_note(count));
    }
    for group in group::find_all(&after) {
        let may_run_on = !has_brackets || !explains(&after[..group.span.start.min(200)]);
        if !is_set_aside(&group, stones, |number| may_run_on && number > last) {
            return Err(group.refusal(tail, has_brackets));
        }
    }
    Ok(())
}

/// Takes the last line of `before` as a heading, unless it is a lost or mistyped value: `n/a`, `x0`.
fn heading_note(head: &Source, before: &str) -> Result<String> {
    const STAND_INS: [&str; 10] =
        ["n/a", "na", "nan", "null", "none", "nil", "o", "l", "true", "false"];
    let line = outline::last_line(before).trim_start();
    let span = before.len() - line.len()..before.len();
    let heading = &head.rest()[span.clone()];
    let word = line.trim_end_matches(',');
    let is_one_word = gap::first_word(heading).len() >= word.len() && !word.contains('=');
    let is_name = word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
    let has_letter = word.contains(char::is_alphabetic);
    if !has_letter || (is_one_word && (!is_name || STAND_INS.contains(&word))) {
        return Err(head.blame(span, ReadError::not_a_number(heading)));
    }
    Ok(format!("took `{}` as a heading", quote(heading)))
}

/// Whether the form of `group` gives a reason why its numbers are not stones.
fn is_set_aside(group: &Group, stones: &[u64], could_be_part: impl Fn(u64) -> bool) -> bool {
    let is_stone = |number: &u64| stones.binary_search(number).is_ok();
    match (group.form, &group.numbers[..]) {
        (Form::Explained | Form::Arguments | Form::Parentheses, &[number]) => {
            !could_be_part(number)
        }
        // An explanation may list the stones that the frog visits, or its jumps, which need not ascend.
        (Form::Explained | Form::Arguments, numbers) => {
            numbers.iter().all(is_stone) || (numbers[0] > 0 && !numbers.is_sorted_by(|a, b| a < b))
        }
        (Form::Named, &[number]) => number == stones.len() as u64,
        _ => false,
    }
}
