// Frog Leap with a memo: the last move is a step of 1 or a jump of 2.
// Each distance is counted once and then looked up. O(n) time and memory.

use std::collections::HashMap;

fn ways(distance: usize, memo: &mut HashMap<usize, i32>) -> i32 {
    if distance <= 1 {
        return 1;
    }
    if let Some(&known) = memo.get(&distance) {
        return known;
    }
    let total = ways(distance - 1, memo) + ways(distance - 2, memo);
    memo.insert(distance, total);
    total
}

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        ways(n as usize, &mut HashMap::new())
    }
}
