class Solution {
public:
    const int MOD = 1e9 + 7;
    int countRoutes(vector<int>& stones) {
        int n = stones.size();
        unordered_map<int, int> at;
        for (int i = 0; i < n; i++) at[stones[i]] = i;
        vector<vector<int>> ways(n, vector<int>(n + 2));
        ways[0][0] = 1;
        for (int i = 0; i < n; i++)
            for (int k = 0; k <= i; k++) {
                if (!ways[i][k]) continue;
                for (int s = k - 1; s <= k + 1; s++) {
                    if (s < 1 || !at.count(stones[i] + s)) continue;
                    int j = at[stones[i] + s];
                    ways[j][s] = (ways[j][s] + ways[i][k]) % MOD;
                }
            }
        int total = 0;
        for (int w : ways[n - 1]) total += w;
        return total % MOD;
    }
};
