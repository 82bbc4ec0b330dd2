//! Makes the rivers that a solution is judged on, all within LeetCode's limits.

pub(crate) mod edits;
mod extremes;
pub(crate) mod forks;
pub(crate) mod key_clashes;
mod planted;
mod tiny;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use frogjump::jump::{Dice, Family, River};

const MAX_STONES: usize = 2_000;
const MAX_POSITION: u64 = i32::MAX as u64;

/// The river of these stones, if LeetCode allows it.
pub(crate) fn allowed(stones: &[u64]) -> Option<River> {
    let is_allowed = (2..=MAX_STONES).contains(&stones.len())
        && stones[0] == 0
        && stones[stones.len() - 1] <= MAX_POSITION;
    River::new(stones).ok().filter(|_| is_allowed)
}

/// Makes a river of about the given number of stones.
type Generator = fn(usize, &mut Dice) -> Vec<u64>;

const PLANTED: (&str, Generator) = ("planted route", planted::route_among_decoys);
const NEAR_MISS: (&str, Generator) = ("near miss", planted::near_miss);
const HIDDEN: (&str, Generator) = ("hidden arrival", planted::hidden_arrival);
const LANE: (&str, Generator) = ("long lane", planted::crowd_then_lane);
const OUT_OF_REACH: (&str, Generator) = ("out of reach", planted::out_of_reach);
const FALSE_START: (&str, Generator) = ("false start", planted::false_start);

/// How many rivers of which sizes. Few are large, since a fair solution takes n² steps; and the
/// total is modest, since many solutions clear a 2,000 × 2,000 table for every river.
const PLAN: &[((&str, Generator), usize, RangeInclusive<u64>)] = &[
    (PLANTED, 420, 7..=16),
    (NEAR_MISS, 120, 7..=16),
    (HIDDEN, 60, 10..=16),
    (OUT_OF_REACH, 100, 8..=16),
    (PLANTED, 220, 17..=70),
    (NEAR_MISS, 80, 17..=70),
    (HIDDEN, 140, 17..=100),
    (OUT_OF_REACH, 160, 17..=70),
    (FALSE_START, 6, 48..=80),
    (LANE, 40, 20..=100),
    (PLANTED, 20, 100..=400),
    (NEAR_MISS, 12, 100..=400),
    (HIDDEN, 24, 100..=400),
    (OUT_OF_REACH, 12, 100..=400),
    (LANE, 24, 200..=800),
    (PLANTED, 2, 1_500..=2_000),
    (NEAR_MISS, 1, 1_500..=2_000),
    (HIDDEN, 3, 1_000..=2_000),
    (LANE, 2, 1_500..=2_000),
];

/// The library's families are named one by one, so that adding a family changes no suite.
const FAMILIES: &[&str] = &[
    "solid",
    "needle",
    "seam",
    "dense_then_ramp",
    "islands",
    "fast_entry",
    "scatter",
    "ramp",
    "record",
];

/// Rivers and their kinds, cheap ones first. A seed gives the same ones in every release.
pub(crate) fn suite(seed: u64) -> Vec<(&'static str, Vec<u64>)> {
    let families = FAMILIES.iter().filter_map(|&name| {
        let river = Family::named(name)?.river(MAX_STONES, seed).ok()?;
        Some((name, river.stones().to_vec()))
    });
    let fixed =
        tiny::rivers().map(|stones| ("tiny", stones)).chain(extremes::rivers()).chain(families);
    let mut seen = HashSet::new();
    let mut is_new =
        |(_, stones): &(&str, Vec<u64>)| allowed(stones).is_some_and(|river| seen.insert(river));
    let mut rivers: Vec<_> = fixed.filter(&mut is_new).collect();
    let mut dice = Dice::new(seed);
    for &((kind, generate), count, ref sizes) in PLAN {
        let draw = || (kind, generate(dice.roll(sizes.clone()) as usize, &mut dice));
        rivers.extend(std::iter::repeat_with(draw).filter(&mut is_new).take(count));
    }
    sort(&mut rivers);
    rivers
}

/// The rivers that came after the first release. They follow all others, whose numbers so stay.
pub(crate) fn additions() -> Vec<(&'static str, Vec<u64>)> {
    let mut rivers =
        Vec::from_iter(key_clashes::USUAL.clone().into_iter().map(|it| (key_clashes::KIND, it)));
    sort(&mut rivers);
    rivers.extend(extremes::long_searches().map(|stones| (extremes::LONG_SEARCH, stones)));
    rivers
}

/// Puts the cheap rivers first.
pub(crate) fn sort(rivers: &mut [(&str, Vec<u64>)]) {
    rivers.sort_by_key(|(kind, stones)| (rank(kind, stones), stones[stones.len() - 1]));
}

/// Rivers are ranked by their number of stones, with one exception. A search with no memo is slow on
/// 30 stones, but not slow enough to time out. So a dead end that does stop it comes early.
fn rank(kind: &str, stones: &[u64]) -> usize {
    match (kind, stones.len()) {
        (extremes::DEAD_END, extremes::HOPELESS_WITHOUT_A_CACHE) => 17,
        (_, stones) => stones,
    }
}

/// How often a kind has its turn. These follow the share of the gallery's mistakes that one river of
/// the kind catches. The river with the most states stops a slow solution soonest.
pub(crate) fn strength(kind: &str) -> usize {
    match kind {
        "record" => 9,
        "false start" | "detour" | "crowd" | "fork" | extremes::LONG_SEARCH => 6,
        "long jump" | "top speed" | "far position" => 4,
        "hidden arrival" | "long lane" => 3,
        "planted route" | "tiny" | key_clashes::KIND | extremes::DEAD_END => 2,
        _ => 1,
    }
}

/// A solid stretch, then a gap that is just too wide. No simple bound on gaps rules it out, so a
/// solution must try every state.
pub(crate) fn dead_end(stones: usize) -> Vec<u64> {
    let solid = stones as u64 - 2;
    (0..=solid).chain([solid + (2 * solid).isqrt() + 3]).collect()
}

/// The river that starts at 0 and has these gaps.
pub(crate) fn from_gaps(gaps: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let positions = gaps.into_iter().scan(0, |position, gap| {
        *position += gap;
        Some(*position)
    });
    [0].into_iter().chain(positions).collect()
}

pub(crate) fn gaps(stones: &[u64]) -> Vec<u64> {
    stones.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
