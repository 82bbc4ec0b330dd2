// Frog Jump with a set of arrivals for each stone. O(n^2) time and memory.
// Jumps only go forward, so a stone has all its arrivals when its turn comes.

use std::collections::{BTreeSet, HashMap};

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        // Positions are 64-bit, since stone + jump can pass the largest i32.
        let stones: Vec<i64> = stones.into_iter().map(i64::from).collect();
        // For each stone, the jumps that can land on it.
        let mut arrivals: HashMap<i64, BTreeSet<i64>> =
            stones.iter().map(|&stone| (stone, BTreeSet::new())).collect();
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        arrivals.insert(stones[0], BTreeSet::from([0]));

        for &stone in &stones {
            for k in arrivals[&stone].clone() {
                for jump in [k - 1, k, k + 1] {
                    if jump < 1 {
                        continue;
                    }
                    let Some(landing) = arrivals.get_mut(&(stone + jump)) else {
                        continue;
                    };
                    landing.insert(jump);
                }
            }
        }

        let goal = stones[stones.len() - 1];
        !arrivals[&goal].is_empty()
    }
}
