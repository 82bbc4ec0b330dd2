//! Many variants of a solution in one program, so that one build serves them all.
//!
//! The bundle is itself a solution, which any host can run. Its input is the number of a variant,
//! a number of steps, and then the real input. A step is a call or a round of a loop. Counting them
//! stops an endless variant in a moment, and in the same way on every machine.

use frogjump_terms::{Language, Signature, Takes};
use tree_sitter::Node;

use crate::languages;
use crate::syntax::{Edits, Entry, NodeExt, Role, Roles};
use crate::unit::{Purpose, Unit};

/// Variant 0 is the code as it is, and the others follow in the order in which they were given.
pub struct Bundle {
    /// What to build.
    pub unit: Unit,
    /// The line on which each variant starts, and then the line after the last.
    first_lines: Vec<usize>,
}

impl Bundle {
    /// Each variant is another text for the unit.
    pub fn new(original: &Unit, variants: &[String]) -> Self {
        let tree = languages::parse(original.language, &original.text);
        let packing = languages::packing(original, tree.root_node());
        let shared = &original.text[..packing.shared_end];
        let mut text = packing.head.clone();
        let mut first_lines = vec![text.lines().count() + 1];
        for (number, source) in [&original.text].into_iter().chain(variants).enumerate() {
            let unit = Unit { text: source.clone(), ..original.clone() };
            let tree = languages::parse(unit.language, source);
            let mut edits = languages::packing(&unit, tree.root_node()).common;
            count_steps(&unit, tree.root_node(), packing.step, &mut edits);
            if source.starts_with(shared) {
                edits.remove(0..shared.len());
            }
            let variant = (packing.variant)(original, number, &edits.apply_moving_lines(source));
            first_lines.push(first_lines[number] + variant.lines().count());
            text += &variant;
        }
        text += &(packing.tail)(original, variants.len() + 1);
        let unit = Unit {
            text,
            entry: Entry::free(packing.entry),
            signature: Signature { takes: Takes::List, ..original.signature },
            purpose: Purpose::Screen { original_ends: first_lines[1] - 1 },
            ..original.clone()
        };
        Self { unit, first_lines }
    }

    /// The variant that a line of the bundle belongs to.
    pub fn variant_on(&self, line: usize) -> Option<usize> {
        self.first_lines.windows(2).position(|lines| (lines[0]..lines[1]).contains(&line))
    }

    /// The input that has one variant answer `numbers` within so many steps.
    pub fn input(variant: usize, steps: u64, numbers: &[i64]) -> Vec<i64> {
        [&[variant as i64, steps.min(i32::MAX as u64) as i64], numbers].concat()
    }
}

/// Puts the call `step` into every loop and every function. It returns true, or else throws.
fn count_steps(unit: &Unit, root: Node, step: &str, edits: &mut Edits) {
    let source = &unit.text;
    for node in root.descendants() {
        let Some(body) =
            node.field("body").filter(|_| node.is(Role::Loop) || node.is(Role::Function))
        else {
            continue;
        };
        // A function that the compiler itself may run cannot count.
        let heading = &source[node.start_byte()..body.start_byte()];
        if heading.contains("conste") || heading.contains("const fn") {
            continue;
        }
        let (open, close) = match (unit.language, body.is(Role::Block)) {
            (Language::Python, true) => {
                let start = body.start_byte();
                let before = &source[start - body.start_position().column..start];
                let separator =
                    if before.trim().is_empty() { format!("\n{before}") } else { "; ".into() };
                edits.insert(start, format!("{step}{separator}"));
                continue;
            }
            (_, true) => {
                edits.insert(body.start_byte() + 1, format!("{step};"));
                continue;
            }
            (Language::Python, false) => (format!("{step} and ("), ")"),
            (Language::JavaScript, false) if node.is(Role::Function) => (format!("({step}, "), ")"),
            (_, false) if node.is(Role::Loop) => (format!("{{ {step}; "), " }"),
            (_, false) => continue,
        };
        edits.insert(body.start_byte(), open);
        edits.close(body.end_byte(), close);
    }
}
