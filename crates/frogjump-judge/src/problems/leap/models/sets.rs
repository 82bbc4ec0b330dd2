// Frog Leap, or Climbing Stairs: the ways to cover n by steps of 1 and jumps of 2.
// The last move is one or the other, so ways(n) = ways(n - 1) + ways(n - 2).

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        // The ways to cover 0 and 1. Each turn of the loop moves both on by one.
        let (mut previous, mut current) = (1, 1);
        for _ in 1..n {
            (previous, current) = (current, previous + current);
        }
        current
    }
}
