//! The rivers that a solution is judged on, all within LeetCode's limits.

mod extremes;
pub(crate) mod planted;
mod tiny;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use frogjump::jump::{Dice, Family, River};

pub(crate) const MAX_STONES: usize = 2_000;
const MAX_POSITION: u64 = i32::MAX as u64;

/// A river and its answer.
#[derive(Clone, Debug)]
pub struct Case {
    /// The river.
    pub river: River,
    /// The right answer.
    pub crossable: bool,
    /// The group that it belongs to, such as `near miss`.
    pub kind: &'static str,
}

impl Case {
    /// `None` if the stones are no river that LeetCode allows.
    pub(crate) fn new(kind: &'static str, stones: Vec<u64>) -> Option<Self> {
        let river = River::new(stones).ok()?;
        let is_allowed = (2..=MAX_STONES).contains(&river.stones().len())
            && river.first() == 0
            && river.last() <= MAX_POSITION;
        is_allowed.then(|| Self { crossable: river.can_cross(), river, kind })
    }

    /// The positions.
    pub fn stones(&self) -> &[u64] {
        self.river.stones()
    }

    /// The positions, separated by spaces.
    pub fn line(&self) -> String {
        self.stones().iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
    }
}

/// Makes a river of about the given number of stones.
pub(crate) type Generator = fn(usize, &mut Dice) -> Vec<u64>;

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

/// Named one by one, so that a new family changes no suite.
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

/// The same for a seed in every release, with cheap rivers first.
pub fn suite(seed: u64) -> Vec<Case> {
    let families = FAMILIES.iter().filter_map(|&name| {
        let river = Family::named(name)?.river(MAX_STONES, seed).ok()?;
        Some((name, river.stones().to_vec()))
    });
    let fixed =
        tiny::rivers().map(|stones| ("tiny", stones)).chain(extremes::rivers()).chain(families);
    let mut seen = HashSet::new();
    let mut fresh =
        |kind, stones| Case::new(kind, stones).filter(|case| seen.insert(case.river.clone()));
    let mut cases: Vec<Case> = fixed.filter_map(|(kind, stones)| fresh(kind, stones)).collect();
    let mut dice = Dice::new(seed);
    for ((kind, generate), count, sizes) in PLAN {
        let draw = || generate(dice.roll(sizes.clone()) as usize, &mut dice);
        cases.extend(
            std::iter::repeat_with(draw).filter_map(|stones| fresh(kind, stones)).take(*count),
        );
    }
    cases.sort_by_key(|case| (rank(case), case.river.last()));
    cases
}

/// A search that remembers nothing crawls on rivers of some 30 stones without timing out. One dead
/// end that surely stops it comes before them.
fn rank(case: &Case) -> usize {
    match case.stones().len() {
        extremes::HOPELESS_WITHOUT_A_CACHE if case.kind == extremes::DEAD_END => 17,
        stones => stones,
    }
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
