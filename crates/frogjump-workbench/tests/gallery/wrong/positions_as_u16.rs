// verdict: wrong-answer; stones: 3
use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let stones: Vec<u32> = stones.iter().map(|&s| s as u16 as u32).collect();
        let mut arrivals: HashMap<_, HashSet<_>> = stones.iter().map(|&s| (s, HashSet::new())).collect();
        arrivals.insert(0, HashSet::from([0]));
        for stone in stones.iter() {
            for k in arrivals[stone].clone() {
                for jump in 2.max(k) - 1..=k + 1 {
                    arrivals.get_mut(&(stone + jump)).map(|set| set.insert(jump));
                }
            }
        }
        !arrivals[stones.last().unwrap()].is_empty()
    }
}
