// Frog Jump by brute force: try every jump, and remember nothing.
// It is right, but takes O(3^n) time, which is too slow for a long river.

use std::collections::HashSet;

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        // Positions are 64-bit, since stone + jump can pass the largest i32.
        let stones: Vec<i64> = stones.into_iter().map(i64::from).collect();
        let positions = stones.iter().copied().collect();
        let river = River { positions, goal: stones[stones.len() - 1] };
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        river.cross(stones[0], 0)
    }
}

struct River {
    positions: HashSet<i64>,
    goal: i64,
}

impl River {
    // Can the frog finish from this stone, which it reached by a jump of k?
    fn cross(&self, stone: i64, k: i64) -> bool {
        if stone == self.goal {
            return true;
        }
        for jump in [k - 1, k, k + 1] {
            if jump < 1 || !self.positions.contains(&(stone + jump)) {
                continue;
            }
            if self.cross(stone + jump, jump) {
                return true;
            }
        }
        false
    }
}
