// One route across the river, or an empty list. O(n^2) time and memory.
// Find the jumps that land on each stone, then walk back from the last one.

use std::collections::{BTreeSet, HashMap};

impl Solution {
    pub fn find_route(stones: Vec<i32>) -> Vec<i32> {
        // Positions are 64-bit, since stone + jump can pass the largest i32.
        let stones: Vec<i64> = stones.into_iter().map(i64::from).collect();
        // For each stone, the jumps that can land on it.
        let mut arrivals: HashMap<i64, BTreeSet<i64>> =
            stones.iter().map(|&stone| (stone, BTreeSet::new())).collect();
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        arrivals.insert(stones[0], BTreeSet::from([0]));

        for &stone in &stones {
            for k in arrivals[&stone].clone() {
                for jump in (k - 1).max(1)..=k + 1 {
                    if let Some(landing) = arrivals.get_mut(&(stone + jump)) {
                        landing.insert(jump);
                    }
                }
            }
        }

        // An arrival of k came from k back, where some arrival is within 1 of k.
        let mut route = Vec::new();
        let mut stone = stones[stones.len() - 1];
        let mut arrival = arrivals[&stone].first();
        while let Some(&k) = arrival {
            route.push(stone as i32);
            if k == 0 {
                break;
            }
            stone -= k;
            arrival = arrivals[&stone].range(k - 1..=k + 1).next();
        }
        route.reverse();
        route
    }
}
