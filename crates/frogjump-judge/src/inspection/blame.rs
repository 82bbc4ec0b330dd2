//! Finds the first state that a wrong solution lost or invented.

use std::collections::BTreeSet;

use frogjump::jump::textbook::State;
use frogjump::jump::{River, next_jumps};
use frogjump_terms::{Reply, Value};

use super::Inspection;
use super::mapping::true_states;
use crate::case::says_crossable;

/// The first state that a solution lost or invented.
#[derive(Clone, Debug, PartialEq)]
pub struct Blame {
    /// Which of the two it is.
    pub kind: BlameKind,
    /// The state.
    pub state: State,
}

/// How a state can be to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlameKind {
    /// It is on a route, and the code reached the state before it but never this one.
    Lost,
    /// The code reached it, and the frog cannot.
    Invented,
}

/// Only a wrong verdict on crossing is put down to a state. Code may skip states on its way to a
/// wrong count too, but they need not be why the count is wrong.
pub(super) fn find(inspection: &Inspection) -> Option<Blame> {
    let (Reply::Answer(answer, _), false) = (&inspection.reply, inspection.is_right) else {
        return None;
    };
    let river = inspection.case.input.river()?;
    let recording = inspection.recording.as_ref()?;
    let is_crossable = says_crossable(&inspection.case.expected);
    if says_crossable(answer) == is_crossable {
        return None;
    }
    let kind = if is_crossable { BlameKind::Lost } else { BlameKind::Invented };
    let truth = true_states(river);
    let reached = match (&inspection.call_mapping, &inspection.table_mapping) {
        (Some(_), _) if is_crossable && recording.is_cut => return None,
        (Some(mapping), _) => {
            // A call that at once says no may be only the code's way of checking a jump.
            let recurses = recording.recurses();
            let counts = |&(index, _): &(usize, _)| {
                is_crossable
                    || recurses[index]
                    || recording.calls[index].result == Some(Value::Bool(true))
            };
            let states = mapping.states_of_calls(river, recording).into_iter().enumerate();
            states.filter(counts).filter_map(|(_, state)| state).collect()
        }
        (None, table) => Vec::from_iter(table.as_ref()?.all_states_of_table(river, recording)?),
    };
    let state = match kind {
        BlameKind::Lost => first_lost(river, &truth, &BTreeSet::from_iter(reached))?,
        BlameKind::Invented => first_invented(river, &truth, &reached)?,
    };
    Some(Blame { kind, state })
}

fn leads_to(from: State, to: State) -> bool {
    from.stone + to.last == to.stone && next_jumps(from.last).contains(&to.last)
}

/// The true states that could come just before `state`.
fn before(state: State, truth: &BTreeSet<State>) -> impl Iterator<Item = State> {
    let stone = state.stone - state.last;
    let there = truth.range(State { stone, last: 0 }..=State { stone, last: u64::MAX });
    there.copied().filter(move |&from| leads_to(from, state))
}

/// Follows the routes for as long as the code does, and gives the first state where it does not.
fn first_lost(river: &River, truth: &BTreeSet<State>, reached: &BTreeSet<State>) -> Option<State> {
    let mut on_a_route: BTreeSet<State> =
        truth.iter().copied().filter(|state| state.stone == river.last()).collect();
    for &state in truth.iter().rev() {
        if on_a_route.contains(&state) {
            on_a_route.extend(before(state, truth));
        }
    }
    // If the code got to the last stone, its mistake is in what it made of that.
    if on_a_route.iter().any(|state| state.stone == river.last() && reached.contains(state)) {
        return None;
    }
    // Every route opens with the same jump. Code may take that for granted, and record only what follows.
    let opening = State { stone: river.first() + 1, last: 1 };
    let is_reached = |state: State| {
        reached.contains(&state)
            || state == opening && reached.iter().any(|it| it.stone > opening.stone)
    };
    let follows_reached = |state: State| state == opening || before(state, truth).any(is_reached);
    on_a_route.into_iter().find(|&state| !is_reached(state) && follows_reached(state))
}

/// `reached` is in the order in which the code got there.
fn first_invented(river: &River, truth: &BTreeSet<State>, reached: &[State]) -> Option<State> {
    let invented =
        *reached.iter().find(|state| state.stone > river.first() && !truth.contains(state))?;
    // A start with a last jump other than 0 is harmless, unless it is what allowed this jump.
    let false_start =
        reached.iter().find(|start| start.stone == river.first() && leads_to(**start, invented));
    Some(false_start.copied().unwrap_or(invented))
}
