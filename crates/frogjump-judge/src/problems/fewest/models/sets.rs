// The fewest jumps that cross the river, or -1. O(n^2) time and memory.
// The first route found need not be the shortest, so each state keeps its best.

use std::collections::HashMap;

impl Solution {
    pub fn min_jumps(stones: Vec<i32>) -> i32 {
        // Positions are 64-bit, since stone + jump can pass the largest i32.
        let stones: Vec<i64> = stones.into_iter().map(i64::from).collect();
        // For each stone and each jump that lands on it, the fewest jumps so far.
        let mut fewest: HashMap<i64, HashMap<i64, i32>> =
            stones.iter().map(|&stone| (stone, HashMap::new())).collect();
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        fewest.insert(stones[0], HashMap::from([(0, 0)]));

        for &stone in &stones {
            for (k, count) in fewest[&stone].clone() {
                for jump in (k - 1).max(1)..=k + 1 {
                    if let Some(landing) = fewest.get_mut(&(stone + jump)) {
                        let best = landing.entry(jump).or_insert(i32::MAX);
                        *best = (*best).min(count + 1);
                    }
                }
            }
        }

        let goal = stones[stones.len() - 1];
        fewest[&goal].values().copied().min().unwrap_or(-1)
    }
}
