//! A trace as JSON.

use std::io::{self, Write};

use frogjump::jump::textbook::{Event, Outcome, Step};
use serde::{Serialize, Serializer};

use super::Trace;
use crate::model::Listing;

#[derive(Serialize)]
struct Json<'a> {
    method: &'static str,
    crossable: bool,
    cut: bool,
    steps: Steps<'a>,
    pseudocode: &'a [String],
}

/// The steps, and the code that their line numbers point into.
struct Steps<'a>(&'a [Step], &'a Listing);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[doc(hidden)]
pub struct StepJson {
    pub line: usize,
    pub say: String,
    pub r#try: Option<TryJson>,
    pub event: &'static str,
    /// The stone that the frog is on.
    #[cfg_attr(test, ts(type = "Position | null"))]
    pub stone: Option<u64>,
}

/// A jump that is tried.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Try"))]
#[doc(hidden)]
pub struct TryJson {
    #[cfg_attr(test, ts(type = "Position"))]
    pub from: u64,
    /// The jump that landed on `from`, or -1 if that is not known.
    pub last: i64,
    pub jump: i64,
    #[cfg_attr(test, ts(type = "Position | null"))]
    pub to: Option<u64>,
    pub outcome: &'static str,
}

impl From<Step> for StepJson {
    fn from(step: Step) -> Self {
        let (event, stone, tried) = match step.event {
            Event::Start(state) => ("start", Some(state.stone), None),
            Event::Stone { stone, .. } => ("stone", Some(stone), None),
            Event::Try(tried) => ("try", Some(tried.from.stone), Some(tried)),
            Event::GiveUp(state) => ("give-up", Some(state.stone), None),
            _ => ("end", None, None),
        };
        let r#try = tried.map(|tried| TryJson {
            from: tried.from.stone,
            last: tried.from.last.cast_signed(),
            jump: tried.jump,
            to: tried.to(),
            outcome: match tried.outcome {
                Outcome::Lands => "lands",
                Outcome::Known => "known",
                Outcome::Water => "water",
                Outcome::NotForward => "not-forward",
            },
        });
        Self { line: step.line.into(), say: step.to_string(), r#try, event, stone }
    }
}

impl Serialize for Steps<'_> {
    /// Converts each step as it is written, so that a million sentences are never held at once.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(steps, listing) = self;
        let convert = |&step: &Step| StepJson { line: listing.line_of(step), ..step.into() };
        serializer.collect_seq(steps.iter().map(convert))
    }
}

/// Writes the run as `explain --json` prints it.
pub fn write(trace: &Trace, out: &mut impl Write) -> io::Result<()> {
    let listing = trace.listing();
    let json = Json {
        method: trace.method.name(),
        crossable: trace.ending.crossing.is_crossable(),
        cut: trace.is_cut,
        steps: Steps(&trace.steps, &listing),
        pseudocode: &listing.lines,
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
