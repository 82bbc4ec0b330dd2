// Frog Jump with a memo: a state that failed once is never explored again.
// A state is a stone and the jump k that landed on it. O(n^2) time and memory.

use std::collections::HashSet;

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        // Positions are 64-bit, since stone + jump can pass the largest i32.
        let stones: Vec<i64> = stones.into_iter().map(i64::from).collect();
        let positions = stones.iter().copied().collect();
        let goal = stones[stones.len() - 1];
        let mut search = Search { positions, goal, failed: HashSet::new() };
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        search.cross(stones[0], 0)
    }
}

struct Search {
    positions: HashSet<i64>,
    goal: i64,
    // Only failures are kept, since the first success ends the search.
    failed: HashSet<(i64, i64)>,
}

impl Search {
    // Can the frog finish from this stone, which it reached by a jump of k?
    fn cross(&mut self, stone: i64, k: i64) -> bool {
        if stone == self.goal {
            return true;
        }
        for jump in [k - 1, k, k + 1] {
            if jump < 1 || !self.positions.contains(&(stone + jump)) {
                continue;
            }
            if self.failed.contains(&(stone + jump, jump)) {
                continue;
            }
            if self.cross(stone + jump, jump) {
                return true;
            }
        }
        self.failed.insert((stone, k));
        false
    }
}
