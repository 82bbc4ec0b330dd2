// Longest Increasing Subsequence: each number extends the best that ends on a smaller one.
// O(n^2) time, O(n) memory.

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        // length[i] is that of the longest subsequence that ends at index i.
        let mut length = vec![1; nums.len()];
        let mut longest = 0;
        for i in 0..nums.len() {
            for before in 0..i {
                if nums[before] < nums[i] {
                    length[i] = length[i].max(length[before] + 1);
                }
            }
            longest = longest.max(length[i]);
        }
        longest
    }
}
