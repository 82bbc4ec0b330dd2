//! The data that the page's player plays: a method's run, or a learner's own.
//!
//! A long run is sent in parts, which are called pages. Each arrival and each call carries the
//! number of the step at which it appears, so the player can show any moment by looking it up.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

pub use crate::model::Listing;
use crate::quiz::Question;
pub use crate::trace::calls::Call;
pub use crate::trace::json::{StepJson, TryJson};

/// Some consecutive steps of a run, with all that is needed to show them.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Page {
    /// The method's name, or `yours` for a learner's own run.
    pub method: &'static str,
    /// The code that the steps can be shown against. Only the first page holds it.
    pub listings: Vec<Listing>,
    /// The number of this page, from 0.
    pub page: usize,
    /// How many steps a full page holds.
    pub page_size: usize,
    /// How many steps the whole run has.
    pub total: usize,
    /// Whether a part of the run is left out because it was too long.
    pub cut: bool,
    pub crossable: bool,
    /// Whether the learner's answer is right. A method's run has `None`.
    pub right: Option<bool>,
    /// The two stones of the jump that the learner's code gets wrong.
    #[cfg_attr(test, ts(type = "[Position, Position] | null"))]
    pub fault: Option<(u64, u64)>,
    /// The route, or a way to where the frog is stuck.
    #[cfg_attr(test, ts(type = "Position[]"))]
    pub path: Vec<u64>,
    /// What to say when the run has ended.
    pub summary: String,
    pub before: Before,
    pub steps: Vec<PageStep>,
    /// Whether there is a tree of calls to draw.
    pub recursive: bool,
    /// How many columns the table has, if the method fills one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub columns: Option<u64>,
    /// How to read that tree or table.
    pub hint: String,
    /// The method in a few sentences. It may be empty.
    pub idea: &'static str,
    /// The name of each count in a frame.
    pub counters: Vec<&'static str>,
    /// The length of the run, in words.
    pub length: String,
    /// A frame is a step's number and then the counts, as text. There is one for the moment
    /// before this page's first step, and one after each step.
    pub frames: Vec<Vec<String>>,
    /// The arrivals that this page adds: for each stone, each jump and the step that finds it.
    #[cfg_attr(test, ts(type = "Record<Position, [jump: number, since: number][]>"))]
    pub found: BTreeMap<u64, Vec<(u64, usize)>>,
    /// The calls that are in progress when this page starts, and those that it makes.
    pub calls: Vec<Call>,
}

/// How the run stands before a page's first step.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Before {
    /// Each stone that has been reached, with the jumps that land on it.
    #[cfg_attr(test, ts(type = "[Position, number[]][]"))]
    pub arrivals: Vec<(u64, BTreeSet<u64>)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Step"))]
pub struct PageStep {
    #[serde(flatten)]
    pub step: StepJson,
    /// Whether it meets a state that was met before.
    pub repeat: bool,
    /// What practice asks before the step is shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) question: Option<Question>,
}

impl From<StepJson> for PageStep {
    fn from(step: StepJson) -> Self {
        Self { step, repeat: false, question: None }
    }
}
