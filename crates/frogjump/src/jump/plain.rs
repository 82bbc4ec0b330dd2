//! Frog Jump solved four times, as a textbook would. Start reading here.
//!
//! The memo fixes the recursion, and the sets and the table do without it. All rest on one idea: what the
//! frog can do next depends only on the stone it stands on and the jump that landed it there. That
//! pair is called a *state*.
//!
//! ```
//! use frogjump::jump::{River, plain};
//!
//! for solve in [plain::by_recursion, plain::by_memo, plain::by_sets, plain::by_table] {
//!     assert!(solve(&River::new([0, 1, 3, 5, 6, 8, 12, 17])?));
//!     assert!(!solve(&River::new([0, 1, 2, 3, 4, 8, 9, 11])?));
//! }
//! # Ok::<(), frogjump::jump::RiverError>(())
//! ```
//!
//! The recursive solutions go one call deeper for each jump, so they suit a few thousand stones.
//! [`River::can_cross`] is the fast answer for any river.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{River, next_jumps};

/// Tries every jump from every state, and remembers nothing. It takes O(3ⁿ) time.
pub fn by_recursion(river: &River) -> bool {
    fn cross(river: &River, stone: u64, last_jump: u64) -> bool {
        if stone == river.last() {
            return true;
        }
        landings(river, stone, last_jump).any(|(next, jump)| cross(river, next, jump))
    }

    cross(river, river.first(), 0)
}

/// The same recursion, but it works out each state only once. There are O(n²) states.
pub fn by_memo(river: &River) -> bool {
    type Memo = HashMap<(u64, u64), bool>;

    fn cross(river: &River, stone: u64, last_jump: u64, memo: &mut Memo) -> bool {
        if stone == river.last() {
            return true;
        }
        if let Some(&known) = memo.get(&(stone, last_jump)) {
            return known;
        }
        let answer =
            landings(river, stone, last_jump).any(|(next, jump)| cross(river, next, jump, memo));
        memo.insert((stone, last_jump), answer);
        answer
    }

    cross(river, river.first(), 0, &mut Memo::new())
}

/// Finds every jump that can land on each stone, with no recursion. It takes O(n²) steps too.
pub fn by_sets(river: &River) -> bool {
    river.arrivals().contains_key(&river.last())
}

/// Fills a table of stones by jumps from the top row down. It takes O(n²) steps and n²/2 bytes.
pub fn by_table(river: &River) -> bool {
    let stones = river.stones();
    // A cell tells whether the frog can land on that row's stone by that column's jump. Jumps grow
    // by at most 1, so a jump onto stone number i is at most i.
    let mut table = Vec::from_iter((0..stones.len()).map(|row| vec![false; row + 1]));
    table[0][0] = true;
    for (row, &stone) in stones.iter().enumerate() {
        for last_jump in 0..=row {
            if table[row][last_jump] {
                for (next, jump) in landings(river, stone, last_jump as u64) {
                    let next_row = stones.partition_point(|&other| other < next);
                    table[next_row][jump as usize] = true;
                }
            }
        }
    }
    table[stones.len() - 1].contains(&true)
}

impl River {
    /// For each stone that the frog can reach, the jumps that can land on it.
    ///
    /// The table holds every state, and a river of n stones can have O(n²) of them.
    ///
    /// ```
    /// let arrivals = frogjump::jump::River::new([0, 1, 3, 5, 6, 20])?.arrivals();
    /// assert!(arrivals[&6].iter().eq(&[1, 3]));
    /// assert!(!arrivals.contains_key(&20));
    /// # Ok::<(), frogjump::jump::RiverError>(())
    /// ```
    pub fn arrivals(&self) -> BTreeMap<u64, BTreeSet<u64>> {
        let mut arrivals = BTreeMap::from([(self.first(), BTreeSet::from([0]))]);
        // Jumps only go forward, so a stone has all its arrivals by the time we get to it.
        for &stone in self.stones() {
            for last_jump in arrivals.get(&stone).cloned().unwrap_or_default() {
                for (next, jump) in landings(self, stone, last_jump) {
                    arrivals.entry(next).or_default().insert(jump);
                }
            }
        }
        arrivals
    }
}

/// The stones that the frog can land on next, each with the jump that takes it there.
fn landings(river: &River, stone: u64, last_jump: u64) -> impl Iterator<Item = (u64, u64)> {
    next_jumps(last_jump).filter_map(move |jump| {
        let next = stone.checked_add(jump)?;
        river.has_stone(next).then_some((next, jump))
    })
}
