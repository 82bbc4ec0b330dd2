//! The puzzle solved in the plainest way, sharing no code with the library.

use std::collections::BTreeMap;

use frogjump::jump::{Crossing, River, Route};

/// A prime just below 2^64, so that sums overflow.
pub(crate) const MODULUS: u64 = u64::MAX - 58;

/// For each reachable stone and each jump that lands on it, the routes that get there.
pub(crate) struct Oracle {
    stones: Vec<u64>,
    pub(crate) states: BTreeMap<u64, BTreeMap<u64, Ways>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Ways {
    pub(crate) fewest: u64,
    pub(crate) count: u64,
}

impl Ways {
    fn or(self, other: Self) -> Self {
        let count = (u128::from(self.count) + u128::from(other.count)) % u128::from(MODULUS);
        Self { fewest: self.fewest.min(other.fewest), count: count as u64 }
    }
}

impl Oracle {
    pub(crate) fn new(river: &River) -> Self {
        let stones = river.stones().to_vec();
        let start = BTreeMap::from([(0_u64, Ways { fewest: 0, count: 1 })]);
        let mut states = BTreeMap::from([(stones[0], start)]);
        for &stone in &stones {
            for (last, ways) in states.get(&stone).cloned().unwrap_or_default() {
                let longer = Ways { fewest: ways.fewest + 1, ..ways };
                for jump in [last.saturating_sub(1), last, last + 1] {
                    let to = stone.checked_add(jump).filter(|to| stones.binary_search(to).is_ok());
                    if let Some(to) = to.filter(|_| jump > 0) {
                        let state = states.entry(to).or_default().entry(jump);
                        state.and_modify(|known| *known = known.or(longer)).or_insert(longer);
                    }
                }
            }
        }
        Self { stones, states }
    }

    pub(crate) fn across(&self) -> Option<Ways> {
        self.states.get(self.stones.last()?)?.values().copied().reduce(Ways::or)
    }

    pub(crate) fn farthest(&self) -> u64 {
        *self.states.keys().last().unwrap()
    }

    pub(crate) fn crossable(&self) -> bool {
        self.stones.last() == Some(&self.farthest())
    }

    pub(crate) fn state_count(&self) -> u64 {
        self.states.values().map(|arrivals| arrivals.len() as u64).sum()
    }

    pub(crate) fn assert_legal(&self, route: &Route) {
        let landings = route.stones();
        assert_eq!((landings.first(), landings.last()), (self.stones.first(), self.stones.last()));
        assert!(landings.iter().all(|landing| self.stones.binary_search(landing).is_ok()));
        route.jumps().fold(0, |last, jump| {
            assert!(jump > 0 && jump.abs_diff(last) <= 1, "{jump} after {last} in {landings:?}");
            jump
        });
    }

    pub(crate) fn assert_agrees(&self, crossing: &Crossing) {
        assert_eq!(crossing.is_crossable(), self.crossable(), "{:?}", self.stones);
        assert_eq!(crossing.stuck().is_none(), self.crossable());
        match crossing {
            Crossing::Route(route) => self.assert_legal(route),
            Crossing::Stuck(stuck) => {
                assert_eq!(stuck.at, self.farthest());
                assert!(stuck.arrivals.iter().eq(self.states[&stuck.at].keys()));
                assert_eq!(Some(&stuck.next_stone), self.stones.iter().find(|&&s| s > stuck.at));
            }
        }
    }
}
