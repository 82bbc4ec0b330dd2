// House Robber II: the first or the last house is skipped, and the rest stand in a row.
// O(n) time and memory.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        if n == 1 {
            return nums[0];
        }
        let mut most = 0;
        for row in [&nums[..n - 1], &nums[1..]] {
            // best[i] is the most money from the houses 0 to i of the row.
            let mut best = vec![row[0]; n - 1];
            for i in 1..n - 1 {
                let taken = row[i] + if i >= 2 { best[i - 2] } else { 0 };
                best[i] = best[i - 1].max(taken);
            }
            most = most.max(best[n - 2]);
        }
        most
    }
}
