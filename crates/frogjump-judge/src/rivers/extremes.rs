//! The extremes of position, of speed, of stones skipped and of wasted search.

use std::iter::repeat_n;

use frogjump::jump::Family;

use super::{MAX_POSITION, MAX_STONES, dead_end, from_gaps, gaps};

pub(super) const DEAD_END: &str = "dead end";
pub(super) const LONG_SEARCH: &str = "long search";
pub(super) const HOPELESS_WITHOUT_A_CACHE: usize = 62;

pub(super) fn rivers() -> impl Iterator<Item = (&'static str, Vec<u64>)> {
    let groups = [
        ("far position", far_positions()),
        ("top speed", top_speeds()),
        ("long jump", long_jumps()),
        (DEAD_END, [HOPELESS_WITHOUT_A_CACHE, 300, MAX_STONES].map(dead_end).into()),
    ];
    groups.into_iter().flat_map(|(kind, rivers)| rivers.into_iter().map(move |river| (kind, river)))
}

fn far_positions() -> Vec<Vec<u64>> {
    let mut rivers = vec![from_gaps((1..100).chain([MAX_POSITION - 4_950]))];
    for head in [&[0][..], &[0, 1], &[0, 1, 3, 6], &[0, 1, 2, 3, 5, 8]] {
        for tail in [&[0][..], &[1, 0], &[6, 3, 1, 0]] {
            let tail = tail.iter().map(|back| MAX_POSITION - back);
            rivers.push(head.iter().copied().chain(tail).collect());
        }
    }
    // Crossable only to a solution that loses high bits.
    for bits in [8, 11, 15, 16, 20, 24, 30] {
        rivers.extend([from_gaps([1, 2 + (1 << bits)]), from_gaps([1, 2, 3 + (1 << bits), 3])]);
    }
    rivers
}

/// Rivers that need jumps just longer than the usual sizes of a table. Each has an uncrossable twin
/// whose last gap is 1 too wide.
fn top_speeds() -> Vec<Vec<u64>> {
    let mut rivers = Vec::new();
    for top in [12, 34, 66, 102, 130, 258, 514, 1_026, MAX_STONES as u64 - 1] {
        rivers.extend([from_gaps(1..=top), from_gaps((1..top).chain([top + 1]))]);
    }
    for top in [8, 70, 1_000] {
        rivers.push(from_gaps((1..top).chain((1..=top).rev())));
        rivers.push(from_gaps((1..top).chain((4..=top).rev()).chain([2, 1])));
    }
    rivers
}

/// At full speed, the frog must clear a solid stretch, or land in the middle of it.
fn long_jumps() -> Vec<Vec<u64>> {
    let mut rivers = Vec::new();
    for speed in [6, 12, 40, 140, 300, 995] {
        let river = |solid: u64, exit: &[u64]| {
            from_gaps((1..speed).chain(repeat_n(1, solid as usize)).chain(exit.iter().copied()))
        };
        rivers.extend([river(speed, &[speed + 1]), river(speed + 4, &[speed - 3, speed + 2])]);
        if speed < 500 {
            rivers.push(river(speed, &[speed + 2]));
        }
    }
    rivers
}

/// Crossable rivers for a solution that gives up early. In whatever order a depth-first search tries
/// its three jumps, it visits over 100,000 states on one of them before it finds the route.
///
/// Each is the start of the river with the most states, and then an exit that few of them can take.
pub(super) fn long_searches() -> [Vec<u64>; 3] {
    let record = Family::named("record").and_then(|family| family.river(MAX_STONES, 0).ok());
    let record = record.expect("the library has this river");
    let river =
        |stones: usize, exit: &[u64]| from_gaps([&gaps(&record.stones()[..stones]), exit].concat());
    let slow_start = Vec::from_iter(3..=35);
    [river(1_999, &[137]), river(1_945, &[136]), river(MAX_STONES - slow_start.len(), &slow_start)]
}
