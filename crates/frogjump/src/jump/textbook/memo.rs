//! The recursion of `brute`, with a cache, so that no state is explored twice.
//!
//! Only failures are cached: the first success ends the search.

use std::collections::BTreeSet;

use super::run::{Run, route_of};
use super::{Event, Observer, Outcome, State, Unfinished};
use crate::jump::{River, Route};

pub(super) const PSEUDOCODE: &[&str] = &[
    "cross(stone, k):",
    "  if stone is the last: return true",
    "  for jump in k-1, k, k+1:",
    "    if jump < 1 or no stone at stone+jump: skip",
    "    if (stone+jump, jump) is in failed: skip",
    "    if cross(stone+jump, jump): return true",
    "  add (stone, k) to failed; return false",
    "answer: cross(first stone, 0)",
];

pub(super) fn solve(run: &mut Run<impl Observer>) -> Result<Option<Route>, Unfinished> {
    let mut failed = BTreeSet::new();
    let start = run.start(8)?;
    let mut stack = vec![run.call(start)?];
    while let Some(call) = stack.last_mut() {
        let here = call.state;
        if here.stone == run.river.last() {
            run.report(2, Event::End { crossable: true })?;
            return Ok(Some(route_of(&stack)));
        }
        let Some(jump) = call.untried.next() else {
            failed.insert(key(run.river, here));
            run.report(7, Event::GiveUp(here))?;
            stack.pop();
            continue;
        };
        match run.land(here, jump) {
            Err(miss) => run.tried(4, here, jump, miss)?,
            Ok(next) if failed.contains(&key(run.river, next)) => {
                run.tried(5, here, jump, Outcome::Known)?
            }
            Ok(next) => {
                run.tried(6, here, jump, Outcome::Lands)?;
                stack.push(run.call(next)?);
            }
        }
    }
    run.report(8, Event::End { crossable: false })?;
    Ok(None)
}

/// A state in half the memory: both the jump and the stone's index are less than n. With the jump
/// first, the search works at a few places in the ordered cache, where a hash would scatter it.
fn key(river: &River, state: State) -> (u32, u32) {
    (state.last as u32, river.stones().partition_point(|&stone| stone < state.stone) as u32)
}
