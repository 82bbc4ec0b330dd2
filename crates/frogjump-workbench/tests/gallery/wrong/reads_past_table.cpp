// verdict: crash; stones: 3; crashes on: 11; only on: linux, macos
class Solution {
public:
    bool canCross(vector<int>& stones) {
        int n = stones.size();
        vector<vector<int>> dp(n, vector<int>(n));
        dp[0][0] = 1;
        for (int i = 1; i < n; i++)
            for (int j = 0; j < i; j++) {
                int k = stones[i] - stones[j];
                if (k < n) dp[i][k] = dp[j][k - 1] | dp[j][k] | dp[j][k + 1];
            }
        return count(dp[n - 1].begin(), dp[n - 1].end(), 1) > 0;
    }
};
