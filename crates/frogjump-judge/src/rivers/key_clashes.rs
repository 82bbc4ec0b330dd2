//! Rivers for solutions that pack a stone and a jump into one number, such as `i * 1000 + k`.
//!
//! Each river forks into two lanes. One ends in a dead state, the other in a state that the only
//! route needs, and a careless key is the same for both. The mistake shows only if the search meets
//! the dead state first, so the rivers come in pairs, one for each order of search.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use frogjump::jump::River;

use super::{MAX_STONES, from_gaps};

pub(crate) const KIND: &str = "key clash";

/// Multipliers that need not be written in a file, as in a hash or a narrow type, and the two most
/// usual large ones. The suite has rivers against each of these.
const USUAL_MULTIPLIERS: [u64; 10] = [10, 16, 31, 32, 64, 100, 128, 256, 1_000, 1_024];
/// The widths of narrow types and of bit masks, as numbers of values.
const USUAL_WRAPS: [u64; 4] = [32, 64, 128, 256];
/// In stones. A lane defeats every multiplier of the jump up to its length.
const LONGEST_USUAL_LANE: usize = 1_024;
/// Each of a file's own multipliers may cost several large rivers, so only this many are tried.
const MOST_OWN_MULTIPLIERS: usize = 6;

type Stones = Vec<u64>;

/// The rivers that every solution gets, whatever the seed.
pub(crate) static USUAL: LazyLock<Vec<Stones>> = LazyLock::new(usual);

fn usual() -> Vec<Stones> {
    let mut rivers = Vec::new();
    for multiplier in USUAL_MULTIPLIERS {
        rivers.extend(jumps_apart(multiplier, 1));
        rivers.extend(positions_apart(multiplier, 1));
    }
    for wrap in USUAL_WRAPS {
        rivers.extend(jumps_apart(wrap, 0));
    }
    rivers.extend([1 << 8, 1 << 16].into_iter().flat_map(|wrap| positions_apart(wrap, 0)));
    rivers.extend([0, 1].into_iter().flat_map(|slower_by| indexes_apart(1 << 8, slower_by)));
    rivers.extend(indexes_apart(LONGEST_USUAL_LANE, 1));
    rivers
}

/// More rivers, against the numbers by which one file multiplies, shifts or masks.
pub(crate) fn against(multipliers: &[u64]) -> Vec<Stones> {
    let rivers_against = |&multiplier: &u64| {
        let mut rivers = positions_apart(multiplier, 0);
        if !USUAL_MULTIPLIERS.contains(&multiplier) {
            rivers.extend(jumps_apart(multiplier, 1));
            rivers.extend(positions_apart(multiplier, 1));
        }
        if (LONGEST_USUAL_LANE as u64 + 1..MAX_STONES as u64).contains(&multiplier) {
            rivers.extend(indexes_apart(multiplier as usize, 1));
        }
        // The top bits of a position fall off the end of a 32-bit key.
        if multiplier.is_power_of_two() {
            rivers.extend(positions_apart((1 << 32) / multiplier, 0));
        }
        rivers
    };
    let each = multipliers.iter().filter(|&&multiplier| multiplier >= 8).map(rivers_against);
    each.filter(|rivers| !rivers.is_empty()).take(MOST_OWN_MULTIPLIERS).flatten().collect()
}

/// A lane that speeds up, beside one that brakes and lands `ahead` of its end with a jump that is
/// shorter by `difference`. That defeats `stone * difference + jump` if `ahead` is 1, and
/// `jump % difference` if it is 0.
fn jumps_apart(difference: u64, ahead: u64) -> Vec<Stones> {
    if difference >= MAX_STONES as u64 {
        return Vec::new();
    }
    let mut shapes = (2..10).flat_map(|slow| (0..8).map(move |earlier| (slow, earlier)));
    let found = shapes.find_map(|(slow, earlier)| {
        let fast = slow + difference;
        let ramp = from_gaps(1..=fast);
        let end = ramp[fast as usize];
        // Speeding up from here to `fast` takes as long a stretch as braking from here to a halt.
        let fork = (fast * 707 / 1_000).checked_sub(earlier).filter(|&speed| speed > 1)?;
        let start = ramp[fork as usize];
        let braking = lane(fork - 1, end + ahead - start, slow)?;
        let stones = merged(&ramp, start, braking);
        // Where a key is joined by OR, a long jump spills into the stone only if that is even.
        let index = stones.partition_point(|&stone| stone < end);
        let is_even = end.is_multiple_of(2) && index.is_multiple_of(2);
        let needs_fast = is_even.then(|| with_exit(&stones, end, fast))??;
        let needs_slow = with_exit(&stones, end + ahead, slow)?;
        // A table that holds the fast state under the key of the slow one finds a false route here.
        let mut needs_neither = ramp.clone();
        needs_neither.extend((ahead > 0).then_some(end + ahead));
        needs_neither.push(end + ahead + slow + 1);
        Some(vec![needs_fast, needs_slow, needs_neither])
    });
    found.unwrap_or_default()
}

/// A dead state, and a needed one that is `distance` farther on and whose jump is `slower_by` less.
/// That defeats `jump * distance + position` if `slower_by` is 1, and `position % distance` if it is 0.
fn positions_apart(distance: u64, slower_by: u64) -> Vec<Stones> {
    if distance >= (MAX_STONES * MAX_STONES) as u64 {
        return Vec::new();
    }
    // This speed needs the fewest stones.
    let speed = (distance / 3).isqrt().max(2);
    in_both_orders(speed, slower_by, |first, dead| lane(first, dead + distance, dead - slower_by))
}

/// Likewise for indexes. The needed lane keeps one speed, so every distance up to `stones` occurs.
fn indexes_apart(stones: usize, slower_by: u64) -> Vec<Stones> {
    in_both_orders(5, slower_by, |first, dead| {
        let steady = dead - slower_by;
        let mut gaps = vec![first, first.midpoint(steady)];
        gaps.resize(stones + 4, steady);
        Some(gaps)
    })
}

/// Two rivers that fork at about `speed`. The dead state is one jump from the fork: the shortest in
/// one river, and the longest in the other. `needed_lane` is given its own first jump, and the dead one.
fn in_both_orders(
    speed: u64,
    slower_by: u64,
    needed_lane: impl Fn(u64, u64) -> Option<Vec<u64>>,
) -> Vec<Stones> {
    // The needed jump is even, since a key that is joined by OR clashes only then.
    let speed = speed + (speed + 1 + slower_by) % 2;
    let river = |speed: u64, is_dead_shortest: bool| {
        let (first, dead) =
            if is_dead_shortest { (speed + 1, speed - 1) } else { (speed - 1, speed + 1) };
        let fork = speed * (speed + 1) / 2;
        let ramp_and_dead = from_gaps((1..=speed).chain([dead]));
        let stones = merged(&ramp_and_dead, fork, needed_lane(first, dead)?);
        with_exit(&stones, *stones.last()?, dead - slower_by)
    };
    let first_that_works = |order| (0..4).find_map(|more| river(speed + 2 * more, order));
    [true, false].into_iter().filter_map(first_that_works).collect()
}

/// The fewest legal jumps that begin with `first`, end with `last`, and add up to `length`.
pub(super) fn lane(first: u64, length: u64, last: u64) -> Option<Vec<u64>> {
    let fastest = |count: u64| (0..count).map(move |at| (first + at).min(last + count - 1 - at));
    let counts = Vec::from_iter(first.abs_diff(last) + 1..MAX_STONES as u64);
    let count =
        *counts.get(counts.partition_point(|&count| fastest(count).sum::<u64>() < length))?;
    let slowest =
        |at: u64| first.saturating_sub(at).max(last.saturating_sub(count - 1 - at)).max(1);
    let mut jumps = Vec::from_iter(fastest(count));
    // Shortening the longest jump that can be shortened keeps every jump within 1 of the last.
    for _ in length..jumps.iter().sum() {
        let can_be_shorter = (0..).zip(&mut jumps).filter(|(at, jump)| **jump > slowest(*at));
        *can_be_shorter.map(|(_, jump)| jump).max()? -= 1;
    }
    Some(jumps)
}

/// The stones, and those of a lane that leaves from `start`.
pub(super) fn merged(stones: &[u64], start: u64, jumps: Vec<u64>) -> Stones {
    let lane = from_gaps(jumps).into_iter().map(|offset| start + offset);
    Vec::from_iter(stones.iter().copied().chain(lane).collect::<BTreeSet<_>>())
}

/// Adds a last stone that can be reached only from `stone`, after a jump of `last`, if there is one.
fn with_exit(stones: &[u64], stone: u64, last: u64) -> Option<Stones> {
    let exit = last + 1;
    let stones = [stones, &[stone + exit]].concat();
    let arrivals =
        River::new(stones.clone()).ok().filter(|_| stones.len() <= MAX_STONES)?.arrivals();
    let has_no_rival = arrivals.get(&stone)?.range(last..=exit + 1).eq([&last]);
    (has_no_rival && arrivals.get(&(stone + exit))?.iter().eq([&exit])).then_some(stones)
}
