//! The replies to the page's requests that run code. The workbench does the running.

use serde::Serialize;

use crate::hint::{DiffLine, Hint, HintJson};
use crate::review::{DebugJson, Playback, Review};
use crate::verdict::{CheckJson, Report, Summary};
use frogjump_lesson::screen::Screen;

/// The reply to `check`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckReply<'a> {
    #[serde(flatten)]
    json: CheckJson<'a>,
    /// What the page words its report from.
    summary: Summary,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    notes: Vec<String>,
}

impl<'a> CheckReply<'a> {
    /// `notes` are what the runner remarked on the way.
    pub fn new(report: &'a Report, notes: Vec<String>) -> Self {
        Self { json: report.json(), summary: report.summary(Screen::PLAIN), notes }
    }
}

/// The reply to `debug`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DebugReply<'a> {
    #[serde(flatten)]
    json: DebugJson<'a>,
    playback: Playback,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    notes: Vec<String>,
}

impl<'a> DebugReply<'a> {
    /// `notes` are what the runner remarked on the way.
    pub fn new(review: &'a Review, notes: Vec<String>) -> Self {
        Self { json: review.json(), playback: review.playback(), notes }
    }
}

/// The reply to `hint`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintReply<'a> {
    #[serde(flatten)]
    json: HintJson<'a>,
    /// The verdict on the code as it is.
    summary: Summary,
    /// The levels that have no code in them.
    levels: Vec<String>,
    /// The first fix, if there is one.
    diff: Vec<DiffLine>,
}

impl<'a> HintReply<'a> {
    /// It holds every level, and the page opens them one at a time.
    pub fn new(hint: &'a Hint) -> Self {
        let help = hint.help.as_ref();
        let levels = help.map(|help| help.sentences()).unwrap_or_default();
        let diff = help.and_then(|it| Some(it.fixes.first()?.diff(&it.text))).unwrap_or_default();
        Self { json: hint.json(), summary: hint.report.summary(Screen::PLAIN), levels, diff }
    }
}

/// The reply to `progress`: what a job is busy with. The default stands for no job.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JobStatus {
    /// A word such as `Judging`.
    pub stage: Option<&'static str>,
    /// The same in words for the user.
    pub label: String,
    /// From 0 to 1, where that is known.
    pub done: Option<f64>,
    /// Such as `Wrong answer.`, once that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub verdict: Option<&'static str>,
}
