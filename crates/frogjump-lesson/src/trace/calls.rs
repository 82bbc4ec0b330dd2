//! The tree of calls that a recursive method makes, for the pictures and the page.

use frogjump::jump::textbook::{Event, Replay, State, Step};
use serde::Serialize;

/// A call, or an answer from the cache in place of one.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[doc(hidden)]
pub struct Call {
    /// The index of the call that made this one.
    pub parent: Option<usize>,
    /// A learner's call has none if it could not be read as a state.
    #[cfg_attr(test, ts(type = "Position | null"))]
    pub stone: Option<u64>,
    pub label: String,
    /// Whether the same state was met before.
    pub repeat: bool,
    /// The number of the step at which it began.
    pub since: usize,
    /// The number of the step at which it returned, if it has.
    pub until: Option<usize>,
}

#[derive(Default)]
pub(crate) struct CallTree {
    /// In the order in which they began.
    pub(crate) calls: Vec<Call>,
    /// The indexes of the calls that have not returned, outermost first.
    open: Vec<usize>,
}

impl CallTree {
    /// The calls of a run, from its first step on.
    pub(crate) fn of(steps: &[Step]) -> Self {
        let mut tree = Self::default();
        let mut replay = Replay::default();
        for (number, &step) in (1..).zip(steps) {
            let is_repeat = replay.apply(step);
            tree.follow(number, step, is_repeat, replay.stack.len());
        }
        tree
    }

    pub(crate) fn begin(&mut self, number: usize, state: State, repeat: bool) {
        self.calls.push(Call {
            parent: self.open.last().copied(),
            stone: Some(state.stone),
            label: state.to_string(),
            repeat,

            since: number,
            until: None,
        });
        self.open.push(self.calls.len() - 1);
    }

    /// Takes in step `number`, after which `depth` calls are in progress.
    pub(crate) fn follow(&mut self, number: usize, step: Step, repeat: bool, depth: usize) {
        let met = match step.event {
            Event::Try(tried) => tried.landing(),
            other => other.arrival(),
        };
        if let Some(state) = met {
            self.begin(number, state, repeat);
        }
        for returned in self.open.drain(depth..) {
            self.calls[returned].until = Some(number);
        }
    }
}
