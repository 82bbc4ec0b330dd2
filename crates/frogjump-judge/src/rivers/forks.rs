//! Rivers on which the frog speeds up to a fork. All three jumps from there lead across, but only
//! one of them does so in the fewest jumps. A solution that ever prunes that jump counts too many.

use frogjump::jump::{River, Solver, next_jumps};

use super::from_gaps;
use super::key_clashes::{lane, merged};

const SPEEDS_AT_THE_FORK: [u64; 3] = [7, 12, 30];

/// A river for each speed, and for each of its next jumps as the best one.
pub(crate) fn rivers() -> impl Iterator<Item = Vec<u64>> {
    SPEEDS_AT_THE_FORK.into_iter().flat_map(|speed| {
        let lengths = speed * speed..3 * speed * speed;
        next_jumps(speed)
            .filter_map(move |best| lengths.clone().find_map(|length| fork(speed, best, length)))
    })
}

/// Three lanes of one `length`. That of the `best` jump stays fast, and the others slow to a crawl.
/// There is no river if the lanes get in each other's way.
fn fork(speed: u64, best: u64, length: u64) -> Option<Vec<u64>> {
    let mut stones = from_gaps(1..=speed);
    let start = stones[speed as usize];
    for first in next_jumps(speed) {
        let last = if first == best { speed + 4 } else { 1 };
        stones = merged(&stones, start, lane(first, length, last)?);
    }
    let fewest_after = |first: u64| {
        let is_closed = |stone: u64| next_jumps(speed).any(|it| it != first && stone == start + it);
        let open = Vec::from_iter(stones.iter().copied().filter(|&stone| !is_closed(stone)));
        Some(Solver::new(&River::new(open).ok()?).fewest().route()?.jumps().len())
    };
    let fewest = fewest_after(best)?;
    let is_worse = |first: u64| first == best || fewest_after(first).is_some_and(|it| it > fewest);
    next_jumps(speed).all(is_worse).then_some(stones)
}
