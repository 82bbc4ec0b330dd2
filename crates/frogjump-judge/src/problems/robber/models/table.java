// House Robber II: the first or the last house is skipped, and the rest stand in a row.
// O(n) time and memory.

class Solution {
    public int rob(int[] nums) {
        int n = nums.length;
        if (n == 1) return nums[0];
        int most = 0;
        for (int first = 0; first <= 1; first++) {
            // best[i] is the most money from the houses 0 to i of the row.
            int[] best = new int[n - 1];
            best[0] = nums[first];
            for (int i = 1; i < n - 1; i++) {
                int taken = nums[first + i] + (i >= 2 ? best[i - 2] : 0);
                best[i] = Math.max(best[i - 1], taken);
            }
            most = Math.max(most, best[n - 2]);
        }
        return most;
    }
}
