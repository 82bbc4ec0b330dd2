//! Cuts what compilers and crashes print down to what the user needs.

use frogjump_terms::{Crash, CrashKind};
use regex_lite::Regex;

const MAX_LINES: usize = 24;
const MAX_FRAMES: usize = 6;
const MAX_WIDTH: usize = 200;

/// What the runtimes say for each kind of crash.
const CRASH_SIGNS: [(CrashKind, &[&str]); 4] = [
    (CrashKind::Overflow, &["integer overflow", "long overflow", "with overflow"]),
    (
        CrashKind::DeepRecursion,
        &[
            "RecursionError",
            "StackOverflow",
            "stack-overflow",
            "overflowed its stack",
            "call stack size",
        ],
    ),
    (CrashKind::ChangedInLoop, &["Set changed size", "ConcurrentModificationException"]),
    (
        CrashKind::HugeTable,
        &[
            "NegativeArraySize",
            "Invalid array length",
            "length_error",
            "capacity overflow",
            "array size",
        ],
    ),
];

/// The first errors are the ones that matter.
pub(crate) fn of_compiler(text: &str) -> String {
    printable(text.trim().lines().take(MAX_LINES))
}

/// What was said last, and the frames of the first stack trace that lie in the file called `name`.
pub(crate) fn of_crash(text: &str, name: &str) -> Crash {
    let frame = regex(r"^\s+(at |#\d+ )");
    let noise = regex(concat!(
        r"^=+$|^AddressSanitizer:DEADLYSIGNAL|RUST_BACKTRACE|^(READ|WRITE) of size|: ABRT ",
        // Windows' C library says these on `abort`.
        r"|^This application has requested the Runtime|^Please contact the application's support",
    ));
    // Process ids, addresses, and the template in which a standard library's assertion lies.
    let clutter = regex(
        r"^==\d+==| on (unknown )?address 0x.*|0x[0-9a-f]+ in |^\S*/c\+\+/(.*\]: |\S+ libc\+\+ Hardening )",
    );
    let lines: Vec<&str> = text.trim().lines().filter(|line| !noise.is_match(line)).collect();
    let trace_start = lines.iter().position(|line| frame.is_match(line)).unwrap_or(lines.len());
    let (said, trace) = lines.split_at(trace_start);
    let own_line = regex(&format!("{}:", file_pattern(name)));
    let trace = trace.iter().take_while(|line| frame.is_match(line));
    let frames = trace.filter(|line| own_line.is_match(line)).take(MAX_FRAMES);
    let kept = said[said.len().saturating_sub(MAX_LINES)..].iter().chain(frames);
    let message = printable(kept.map(|line| clutter.replace_all(line, "")));
    Crash { line: line_in(&message, name), kind: kind_of(&message), message }
}

/// The line of the file called `name` that a message is about.
pub(crate) fn line_in(message: &str, name: &str) -> Option<usize> {
    let (file, name) = (file_pattern(name), regex_lite::escape(name));
    // Python lists the innermost call last, and the others list it first.
    let in_python =
        regex(&format!(r#"File "{name}", line (?<line>\d+)"#)).captures_iter(message).last();
    let found = in_python.or_else(|| regex(&format!(r"{file}:(?<line>\d+)")).captures(message));
    found.filter(|_| !name.is_empty())?["line"].parse().ok()
}

/// A pattern for a file's name, where that is not just the end of a longer name.
pub(crate) fn file_pattern(name: &str) -> String {
    format!(r"(?<before>^|[^\w.-]){}", regex_lite::escape(name))
}

fn kind_of(message: &str) -> CrashKind {
    let is_said = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    let known = CRASH_SIGNS.iter().find(|(_, signs)| is_said(signs)).map(|&(kind, _)| kind);
    out_of_bounds(message).or(known).unwrap_or(CrashKind::Other)
}

fn out_of_bounds(message: &str) -> Option<CrashKind> {
    let patterns = [
        r"(?i)index (?<index>-?\d+) (is )?out of bounds for length (?<length>\d+)",
        r"index (?<index>-?\d+) out of bounds for type '[^\[]*\[(?<length>\d+)\]",
        r"the len is (?<length>\d+) but the index is (?<index>\d+)",
        r"__n \(which is (?<index>\d+)\) >= this->size\(\) \(which is (?<length>\d+)\)",
    ];
    let found = patterns.into_iter().find_map(|pattern| regex(pattern).captures(message))?;
    // An unsigned index that went below 0 is read as the negative number that it was meant to be.
    let index = found["index"].parse::<i128>().ok()? as i64;
    Some(CrashKind::OutOfBounds { index, length: found["length"].parse().ok()? })
}

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed")
}

/// Short lines, with nothing that a terminal would obey.
pub(crate) fn printable(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let clean = |line: &str| {
        let kept: Vec<char> = line.chars().filter(|&c| c == '\t' || !c.is_control()).collect();
        if kept.len() <= MAX_WIDTH {
            return String::from_iter(kept);
        }
        let (head, tail) = (&kept[..MAX_WIDTH / 2], &kept[kept.len() - MAX_WIDTH / 2..]);
        head.iter().chain(&['…']).chain(tail).collect()
    };
    let lines: Vec<String> = lines.into_iter().map(|line| clean(line.as_ref())).collect();
    lines.join("\n").trim_end().to_owned()
}
