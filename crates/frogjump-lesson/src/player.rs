//! The data that the page's player plays: a method's run, or a learner's own.
//!
//! A long run is sent in parts, which are called pages. Each arrival and each call carries the
//! number of the step at which it appears, so the player can show any moment by looking it up.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::model::Listing;
use crate::quiz::Question;
use crate::review::Lines;
use crate::trace::calls::Call;
use crate::trace::json::StepJson;

/// Some consecutive steps of a run, with all that is needed to show them.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Page {
    /// The method's name, or `yours` for a learner's own run.
    pub(crate) method: &'static str,
    /// The code that the steps can be shown against. Only the first page holds it.
    pub(crate) listings: Vec<Listing>,
    /// The number of this page, from 0.
    pub(crate) page: usize,
    /// How many steps a full page holds.
    pub(crate) page_size: usize,
    /// How many steps the whole run has.
    pub(crate) total: usize,
    /// Whether a part of the run is left out because it was too long.
    pub(crate) cut: bool,
    pub(crate) crossable: bool,
    /// Whether the learner's answer is right. A method's run has `None`.
    pub(crate) right: Option<bool>,
    /// The two stones of the jump that the learner's code gets wrong.
    #[cfg_attr(test, ts(type = "[Position, Position] | null"))]
    pub(crate) fault: Option<(u64, u64)>,
    /// The route, or a way to where the frog is stuck.
    #[cfg_attr(test, ts(type = "Position[]"))]
    pub(crate) path: Vec<u64>,
    /// What to say when the run has ended.
    pub(crate) summary: String,
    pub(crate) before: Before,
    pub(crate) steps: Vec<PageStep>,
    /// Whether there is a tree of calls to draw.
    pub(crate) recursive: bool,
    /// How many columns the table has, if the method fills one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub(crate) columns: Option<u64>,
    /// How to read that tree or table.
    pub(crate) hint: String,
    /// The method in a few sentences. It may be empty.
    pub(crate) idea: &'static str,
    /// The name of each count in a frame.
    pub(crate) counters: Vec<&'static str>,
    /// The length of the run, in words.
    pub(crate) length: String,
    /// A frame is a step's number and then the counts, as text. There is one for the moment
    /// before this page's first step, and one after each step.
    pub(crate) frames: Vec<Vec<String>>,
    /// The arrivals that this page adds: for each stone, each jump and the step that finds it.
    #[cfg_attr(test, ts(type = "Record<Position, [jump: number, since: number][]>"))]
    pub(crate) found: BTreeMap<u64, Vec<(u64, usize)>>,
    /// The calls that are in progress when this page starts, and those that it makes.
    pub(crate) calls: Vec<Call>,
    /// The variables at each step, if this is a learner's run that was recorded line by line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) lines: Option<Lines>,
}

/// How the run stands before a page's first step.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Before {
    /// Each stone that has been reached, with the jumps that land on it.
    #[cfg_attr(test, ts(type = "[Position, number[]][]"))]
    pub(crate) arrivals: Vec<(u64, BTreeSet<u64>)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Step"))]
pub(crate) struct PageStep {
    #[serde(flatten)]
    pub(crate) step: StepJson,
    /// Whether it meets a state that was met before.
    pub(crate) repeat: bool,
    /// What practice asks before the step is shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) question: Option<Question>,
}
