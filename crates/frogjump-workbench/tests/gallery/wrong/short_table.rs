// verdict: crash; crashes on: 10
impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let n = stones.len();
        let mut dp = vec![vec![false; n]; n];
        dp[0][0] = true;
        for i in 1..n {
            for j in (0..i).rev().take_while(|&j| (stones[i] - stones[j]) as usize <= j + 1) {
                let k = (stones[i] - stones[j]) as usize;
                dp[i][k] = dp[j][k - 1] || dp[j][k] || dp[j][k + 1];
            }
        }
        dp[n - 1].contains(&true)
    }
}
