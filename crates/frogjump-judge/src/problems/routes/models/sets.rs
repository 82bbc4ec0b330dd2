// The number of routes, modulo 1,000,000,007. O(n^2) time and memory.
// Each state passes its count on to the states that it leads to.

use std::collections::HashMap;

// The sum of two remainders still fits in an i32.
const MODULUS: i32 = 1_000_000_007;

impl Solution {
    pub fn count_routes(stones: Vec<i32>) -> i32 {
        // Positions are 64-bit, since stone + jump can pass the largest i32.
        let stones: Vec<i64> = stones.into_iter().map(i64::from).collect();
        // For each stone and each jump that lands on it, the number of routes so far.
        let mut routes: HashMap<i64, HashMap<i64, i32>> =
            stones.iter().map(|&stone| (stone, HashMap::new())).collect();
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        routes.insert(stones[0], HashMap::from([(0, 1)]));

        for &stone in &stones {
            for (k, count) in routes[&stone].clone() {
                for jump in (k - 1).max(1)..=k + 1 {
                    if let Some(landing) = routes.get_mut(&(stone + jump)) {
                        let sum = landing.entry(jump).or_insert(0);
                        *sum = (*sum + count) % MODULUS;
                    }
                }
            }
        }

        let goal = stones[stones.len() - 1];
        routes[&goal].values().fold(0, |total, count| (total + count) % MODULUS)
    }
}
