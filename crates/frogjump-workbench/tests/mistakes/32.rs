use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let index: HashMap<i32, usize> = stones.iter().enumerate().map(|(i, &s)| (s, i)).collect();
        let mut jumps = vec![HashSet::new(); stones.len()];
        jumps[0].insert(0);
        for i in 0..stones.len() {
            let here: Vec<i32> = jumps[i].iter().cloned().collect();
            for k in here {
                for step in k - 1..k + 1 {
                    if step <= 0 {
                        continue;
                    }
                    if let Some(&j) = index.get(&(stones[i] + step)) {
                        jumps[j].insert(step);
                    }
                }
            }
        }
        !jumps[stones.len() - 1].is_empty()
    }
}
