//! Wording that the renderers share: numbers, lists, tables and advice.

use std::fmt::Display;

use frogjump::jump::read::{ReadError, Remedy};
use frogjump::jump::textbook::Method;

/// Frog Jump in two lines.
pub const PUZZLE: &str = "\
A frog crosses a river on stones. Its first jump is 1, and each jump is within 1 of the last.
Can it land on the last stone?";

/// `1234567` as `1,234,567`. Positions are never grouped, so that they can be pasted back.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `1 jump`, `2 jumps`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The items with `separator` between them.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The first and last `keep` items, with an ellipsis for any between.
pub fn abridged<T: Display>(items: &[T], keep: usize, separator: &str) -> String {
    if items.len() <= keep.saturating_mul(2) {
        return joined(items, separator);
    }
    let head = &items[..keep];
    let tail = &items[items.len() - keep..];
    [joined(head, separator), "…".into(), joined(tail, separator)].join(separator)
}

/// Ascending numbers as `1, 2 or 4 to 9`.
pub fn alternatives<'a>(numbers: impl IntoIterator<Item = &'a u64>) -> String {
    one_of(runs(numbers).iter().map(|run| run.replace('-', " to ")).collect())
}

/// `brute, memo, sets or table`.
pub fn method_names() -> String {
    one_of(Method::ALL.iter().map(|method| method.name().into()).collect())
}

fn one_of(mut parts: Vec<String>) -> String {
    match parts.pop() {
        Some(last) if !parts.is_empty() => format!("{} or {last}", abridged(&parts, 4, ", ")),
        last => last.unwrap_or_default(),
    }
}

/// Left-aligned columns under `headings`.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let header = headings.iter().map(|&heading| heading.to_owned()).collect();
    let rows: Vec<Vec<String>> = [header].into_iter().chain(rows).collect();
    let widest =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..headings.len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}"));
        format!("{}\n", joined(cells, "  ").trim_end())
    };
    rows.iter().map(line).collect()
}

/// Ascending numbers as `1`, `2`, `4-9`.
pub fn runs<'a>(numbers: impl IntoIterator<Item = &'a u64>) -> Vec<String> {
    let numbers: Vec<u64> = numbers.into_iter().copied().collect();
    let mut parts = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, _, .., last] => parts.push(format!("{first}-{last}")),
            short => parts.extend(short.iter().map(u64::to_string)),
        }
    }
    parts
}

/// A time in the unit that suits it.
pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

/// The flag that fixes a reading error, and what it does.
pub fn flag_for(remedy: Remedy) -> Option<(&'static str, &'static str)> {
    Some(match remedy {
        Remedy::Sort => ("--sort", "sorts the stones and drops repeats"),
        Remedy::Mask => ("--mask", "reads one cell a position"),
        Remedy::Column => ("--column", "picks a column by its heading"),
        Remedy::EachLine => ("--each-line", "makes `frogjump cross` answer one river a line"),
        _ => return None,
    })
}

/// What to say in place of "sort them", if the numbers near an error go up and down like heights.
pub fn heights_advice(error: &ReadError) -> Option<String> {
    let place = error.place().filter(|_| error.remedy() == Some(Remedy::Sort))?;
    let words = place.excerpt.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u64> = words.filter_map(|word| word.parse().ok()).collect();
    frogjump_judge::looks_like_heights(&numbers).then(|| {
        "these look like the heights of another puzzle called Frog Jump, about the least cost.\n\
         `frogjump new FILE --problem heights` starts that one.\n\
         Here a river is the positions of its stones; if these are positions, --sort sorts them"
            .into()
    })
}

/// ` on line 5`, or nothing if the line is not known.
pub fn on_line(line: Option<usize>) -> String {
    line.map_or(String::new(), |line| format!(" on line {line}"))
}

/// Whether a character has no shape. Some of these turn the text around them back to front.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' // direction
        | '\u{2060}'..='\u{206f}' // more of direction, and invisible operators
        | '\u{ad}' | '\u{34f}' | '\u{180e}' | '\u{200b}'..='\u{200d}' | '\u{feff}' // no width
        | '\u{2028}' | '\u{2029}' // line ends
        | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' // blank letters
        | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}' // notes and tags
    )
}

/// Whether a terminal would hide or obey a character, in place of showing it.
pub fn is_hidden(character: char) -> bool {
    character.is_control() || is_invisible(character)
}

/// Spells out hidden characters, as in `\n`, so that a name cannot give orders to the terminal.
pub fn escaped(text: impl Display) -> String {
    spelled_out(&text.to_string(), is_hidden)
}

/// Spells out the invisible characters in a report, which keeps its own lines and colours.
pub fn revealed(report: &str) -> String {
    spelled_out(report, is_invisible)
}

fn spelled_out(text: &str, is_spelled: fn(char) -> bool) -> String {
    let spell = |c: char| if is_spelled(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// Spells out the hidden characters in a line of code or of output, which keeps its tabs.
pub fn harmless(line: &str) -> String {
    spelled_out(line, |character| is_hidden(character) && character != '\t')
}

/// The first `most` characters, and an ellipsis if there are more.
pub fn shortened(value: impl ToString, most: usize) -> String {
    let text = value.to_string();
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
