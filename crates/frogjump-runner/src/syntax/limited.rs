//! Parses a text that may be hostile, and gives up once that takes too much work.
//!
//! A few kilobytes can keep tree-sitter busy for minutes. Its work is counted and not timed, so a
//! file is refused on every machine or on none.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tree_sitter::{LogType, ParseOptions, ParseState, Tree};

use super::Grammar;
use crate::limits::{MAX_BYTES_SCANNED, MAX_DEPTH, MAX_PARSER_STEPS, MAX_STEPS_TIMES_FORKS};

/// The parser gets the text in pieces of this size, so that we see how much it reads.
const PIECE_BYTES: usize = 256;
/// The parser reports its progress once in this many steps.
const STEPS_IN_A_REPORT: u64 = 100;

/// What the parser has done so far.
#[derive(Default)]
struct Work {
    steps: Cell<u64>,
    /// The steps spent on a second meaning of the text. In `a<b`, the `<` may compare or open a type.
    forks: Arc<AtomicU64>,
    /// It reads a byte many times if, say, comments are opened and never closed.
    bytes_scanned: Cell<u64>,
}

impl Work {
    fn is_too_much(&self) -> bool {
        // If the text ends with its forks still open, the parser copies all that it holds for each
        // of them. That is one step which cannot be stopped, so we must give up before it.
        let last_step = self.steps.get() * self.forks.load(Ordering::Relaxed);
        self.steps.get() > MAX_PARSER_STEPS
            || self.bytes_scanned.get() > MAX_BYTES_SCANNED
            || last_step > MAX_STEPS_TIMES_FORKS
    }
}

/// The syntax tree, or the reason why the text is refused.
pub(crate) fn parse(grammar: &Grammar, source: &str) -> Result<Tree, String> {
    let text = grammar.with_stand_ins(source).into_bytes();
    let work = Work::default();
    let mut parser = grammar.parser();
    // Only the parser's log tells of forks.
    let forks = Arc::clone(&work.forks);
    parser.set_logger(Some(Box::new(move |kind, line| {
        if kind == LogType::Parse && line.starts_with("process version:1,") {
            forks.fetch_add(1, Ordering::Relaxed);
        }
    })));
    let mut read = |offset: usize, _| {
        let rest = text.get(offset..).filter(|_| work.bytes_scanned.get() <= MAX_BYTES_SCANNED);
        let piece = rest.and_then(|rest| rest.chunks(PIECE_BYTES).next()).unwrap_or_default();
        work.bytes_scanned.update(|bytes| bytes + piece.len() as u64);
        piece
    };
    let mut on_progress = |_: &ParseState| {
        work.steps.update(|steps| steps + STEPS_IN_A_REPORT);
        if work.is_too_much() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let options = ParseOptions::new().progress_callback(&mut on_progress);
    match parser.parse_with_options(&mut read, None, Some(options)) {
        Some(tree) if is_too_deep(&tree) => {
            Err(format!("its code is nested deeper than the limit of {MAX_DEPTH} levels"))
        }
        Some(tree) if !work.is_too_much() => Ok(tree),
        _ => Err("its code is too long or too tangled for the limit on parsing".into()),
    }
}

fn is_too_deep(tree: &Tree) -> bool {
    let mut waiting = vec![(tree.root_node(), 0)];
    while let Some((node, depth)) = waiting.pop() {
        if depth > MAX_DEPTH {
            return true;
        }
        waiting.extend(node.children(&mut node.walk()).map(|child| (child, depth + 1)));
    }
    false
}

#[cfg(test)]
mod tests {
    use crate::ParsedFile;

    fn refusal(name: &str, text: &str) -> String {
        let parsed = ParsedFile::from_bytes(name.as_ref(), text.as_bytes());
        parsed.err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn each_kind_of_costly_text_is_refused() {
        for (name, text, reason) in [
            ("forks.cpp", format!("int x={}", "a<".repeat(30_000)), "parsing"),
            ("forks.java", format!("int x={}", "a<".repeat(4_000)), "parsing"),
            ("steps.py", format!("x = [{}]", "1,".repeat(50_000)), "parsing"),
            ("scans.cpp", "/* ".repeat(10_000), "parsing"),
            ("deep.js", format!("{}1{}", "(".repeat(500), ")".repeat(500)), "nested"),
            ("many.rs", "fn f() {}\n".repeat(2_001), "2000 definitions"),
        ] {
            assert!(refusal(name, &text).contains(reason), "{name}");
        }
    }

    #[test]
    fn long_rivers_and_comments_are_parsed() {
        let river = format!("river = [{}]\n", "1000,".repeat(2_000));
        assert_eq!(refusal("a.py", &river.repeat(5)), "");
        // The pieces cut some of these letters in two.
        assert_eq!(refusal("a.rs", &format!("{}fn f() {{}}", "// 青蛙过河\n".repeat(5_000))), "");
    }
}
