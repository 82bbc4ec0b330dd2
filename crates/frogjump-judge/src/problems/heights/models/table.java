// Frog Jump with heights: a step is reached from one of the two before it.
// O(n) time and memory.

class Solution {
    public int minCost(int[] height) {
        int n = height.length;
        // cost[i] is the least cost of reaching step i.
        int[] cost = new int[n];
        for (int i = 1; i < n; i++) {
            cost[i] = cost[i - 1] + Math.abs(height[i] - height[i - 1]);
            if (i >= 2) {
                cost[i] = Math.min(cost[i], cost[i - 2] + Math.abs(height[i] - height[i - 2]));
            }
        }
        return cost[n - 1];
    }
}
