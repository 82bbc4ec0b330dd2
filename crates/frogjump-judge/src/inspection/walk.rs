//! Follows a solution that walks along one route, to the choice that loses the way across.

use std::collections::BTreeMap;

use frogjump::jump::textbook::State;
use frogjump::jump::{River, next_jumps};
use frogjump_terms::Datum;

use super::Inspection;
use super::cells::Finisher;

pub(super) fn sentence(inspection: &Inspection) -> Option<String> {
    let river = inspection.case.input.river().filter(|_| inspection.is_wrong_answer())?;
    let mut histories = BTreeMap::<&str, Vec<u64>>::new();
    for change in inspection.recording.iter().flat_map(|it| &it.steps).flat_map(|it| &it.changes) {
        if let Datum::Whole(value) = change.value {
            histories.entry(&change.place).or_default().push(value.cast_unsigned());
        }
    }
    histories.iter().find_map(|(name, stones)| wrong_choice(river, name, stones))
}

/// The `stones` that a variable has held are a walk if they are legal jumps up to a dead end.
fn wrong_choice(river: &River, name: &str, stones: &[u64]) -> Option<String> {
    let landings = |from: State| {
        let states =
            next_jumps(from.last).map(move |last| State { stone: from.stone + last, last });
        states.filter(|to| river.has_stone(to.stone))
    };
    let mut walk = vec![State { stone: river.first(), last: 0 }];
    for &stone in stones.strip_prefix(&[river.first()])? {
        walk.push(landings(walk[walk.len() - 1]).find(|to| to.stone == stone)?);
    }
    let mut finisher = Finisher::new(river);
    let lost = walk.iter().position(|&state| !finisher.can_finish(state))?;
    let from = walk[lost.checked_sub(1).filter(|_| landings(walk[walk.len() - 1]).count() == 0)?];
    let better = landings(from).find(|&state| finisher.can_finish(state))?;
    let path = Vec::from_iter(stones.iter().map(u64::to_string)).join(" → ");
    Some(format!(
        "`{name}` goes {path}. From stone {} it jumps {}, and no route goes on after that. A jump of {} there leads across.",
        from.stone, walk[lost].last, better.last
    ))
}
