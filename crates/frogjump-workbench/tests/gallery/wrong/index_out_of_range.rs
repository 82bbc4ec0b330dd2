// verdict: crash; stones: 2; crashes on: 4
impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        stones[1] == 1 && stones[2] <= 3
    }
}
