// Frog Leap by brute force: the last move is a step of 1 or a jump of 2.
// It is right, but its calls grow as 1.6^n, since it counts each distance afresh.

fn ways(distance: usize) -> i32 {
    if distance <= 1 {
        return 1;
    }
    ways(distance - 1) + ways(distance - 2)
}

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        ways(n as usize)
    }
}
