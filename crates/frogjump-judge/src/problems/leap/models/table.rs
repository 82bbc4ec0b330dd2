// Frog Leap with a table: the last move is a step of 1 or a jump of 2.
// Short distances go first, so each cell finds its two ready. O(n) time and memory.

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let n = n as usize;
        // ways[d] counts the ways to cover d. There is one for 0, and one for 1.
        let mut ways = vec![1; n + 1];
        for distance in 2..=n {
            ways[distance] = ways[distance - 1] + ways[distance - 2];
        }
        ways[n]
    }
}
