// Frog Jump with heights: a step is reached from one of the two before it.
// O(n) time and memory.

impl Solution {
    pub fn min_cost(height: Vec<i32>) -> i32 {
        let n = height.len();
        // cost[i] is the least cost of reaching step i.
        let mut cost = vec![0; n];
        for i in 1..n {
            cost[i] = cost[i - 1] + (height[i] - height[i - 1]).abs();
            if i >= 2 {
                cost[i] = cost[i].min(cost[i - 2] + (height[i] - height[i - 2]).abs());
            }
        }
        cost[n - 1]
    }
}
