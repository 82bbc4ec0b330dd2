//! What the page shows of a leap.

use std::collections::BTreeMap;

use frogjump::leap::Leap;
use serde::{Deserialize, Serialize};

use super::{Merged, Remainder, legend, move_name, ways};
use crate::quiz::{Choice, Question};
use crate::words::joined;

const MAX_QUESTIONS: usize = 8;
const CLASSIC_LEAD: &str = "\
The frog covers a distance by steps of 1 (S) and jumps of 2 (J). Each leaf of the tree is one way.";

/// A leap as a table of remainders, which the page unfolds into a tree.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LeapTable {
    lead: String,
    /// The places, counted from the start, on which the frog may not land.
    #[cfg_attr(test, ts(type = "Position[]"))]
    avoided: Vec<u64>,
    /// What to say if the rows stop short of the end.
    left_out: Option<String>,
    heading: String,
    /// How many levels of the tree start unfolded.
    #[cfg_attr(test, ts(type = "number | string"))]
    depth: u64,
    /// The name of the move of each length.
    names: BTreeMap<u64, String>,
    /// The number of ways in each row is in words, as in `8 ways`.
    rows: Vec<Remainder>,
    questions: Vec<Question>,
}

impl LeapTable {
    /// The tree opens unfolded to `depth`, or as far as fits.
    pub(crate) fn new(table: &Merged, depth: Option<u64>) -> Self {
        let leap = &table.leap;
        let in_words = |node: &Remainder| Remainder { ways: ways(&node.ways), ..node.clone() };
        let questions = table.nodes.iter().rev().filter_map(|node| question(table, node));
        let lead = format!("{} Each leaf of the tree is one way.", legend(leap));
        Self {
            lead: if *leap == Leap::new(leap.distance()) { CLASSIC_LEAD.into() } else { lead },
            avoided: leap.avoided(),
            left_out: table.left_out(),
            heading: table.title(),
            depth: depth.unwrap_or_else(|| depth_that_fits(table)),
            names: leap.moves().iter().map(|&length| (length, move_name(leap, length))).collect(),
            rows: table.nodes.iter().map(in_words).collect(),
            questions: questions.take(MAX_QUESTIONS).collect(),
        }
    }
}

/// What the user has done to the page's tree. A node is named by the remainders from the root to it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    /// The nodes that were folded, or unfolded, by a click.
    pub(super) toggled: Vec<Vec<u64>>,
    /// The leaf that the frog has walked to. It is empty if there is none.
    pub(super) way: Vec<u64>,
}

/// The deepest level, from 1 to 40, at which the tree has at most 16 leaves.
pub(super) fn depth_that_fits(table: &Merged) -> u64 {
    let mut leaves = vec![&table.nodes[0]];
    for depth in 0..40 {
        for node in std::mem::take(&mut leaves) {
            leaves.extend(node.moves.is_empty().then_some(node));
            leaves.extend(node.moves.iter().map(|&length| table.after_move(node, length)));
        }
        if leaves.len() > 16 {
            return depth.max(1);
        }
    }
    40
}

/// Asks for the ways from a remainder, unless they are too many to guess or their terms are cut off.
fn question(table: &Merged, node: &Remainder) -> Option<Question> {
    let count = u64::from(node.ways.parse::<u32>().ok()?);
    let targets = node.moves.iter().map(|&length| table.after_move(node, length));
    let terms =
        joined(targets.map(|to| format!("{} from {}", ways(&to.ways), to.remaining)), " or ");
    let reason = match (node.remaining, count) {
        (_, 0) => "No move leads to the end.".into(),
        (0, _) => "Making no move is the one way.".into(),
        _ if node.moves.is_empty() => return None,
        _ => format!("The first move leads to {terms}."),
    };
    let choice = |guess: u64| {
        let hint = if guess < count { "Too few." } else { "Too many." };
        let why = if guess == count { reason.clone() } else { hint.into() };
        Choice { label: guess.to_string(), right: guess == count, why }
    };
    // The page shows three of these, so that the right one can be in any place.
    let guesses = count.saturating_sub(2)..=count + 2;
    let prompt = format!("How many ways are there when {} remains?", node.remaining);
    Some(Question { prompt, choices: guesses.map(choice).collect() })
}
