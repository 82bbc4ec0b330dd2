// Frog Jump with a table of stones by jumps. O(n^2) time and memory.
// Jumps only go forward, so a row is complete when its turn comes.

use std::collections::HashMap;

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let n = stones.len();
        // Positions are 64-bit, since stone + jump can pass the largest i32.
        let stones: Vec<i64> = stones.into_iter().map(i64::from).collect();
        let row_of: HashMap<i64, usize> = stones.iter().copied().zip(0..).collect();
        // table[i][k] tells whether the frog can land on stone i by a jump of k.
        // Jumps grow by at most 1, so k is at most i.
        let mut table = vec![vec![false; n]; n];
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        table[0][0] = true;

        for (i, &stone) in stones.iter().enumerate() {
            for k in 0..=i as i64 {
                if !table[i][k as usize] {
                    continue;
                }
                for jump in [k - 1, k, k + 1] {
                    if jump < 1 {
                        continue;
                    }
                    let Some(&row) = row_of.get(&(stone + jump)) else {
                        continue;
                    };
                    table[row][jump as usize] = true;
                }
            }
        }

        table[n - 1].contains(&true)
    }
}
