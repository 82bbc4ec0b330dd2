// verdict: crash; crashes on: 12; only on: linux, macos
class Solution {
public:
    bool canCross(vector<int>& stones) {
        int count = stones.size();
        vector<vector<bool>> landed(count, vector<bool>(count));
        landed[0][0] = true;
        for (int from = 0; from < count; from++)
            for (int to = from + 1; to < count && stones[to] - stones[from] <= from + 1; to++) {
                int hop = stones[to] - stones[from];
                for (int last = hop - 1; last <= hop + 1; last++)
                    if (landed[from][last]) landed[to][hop] = true;
            }
        for (bool one : landed.back()) if (one) return true;
        return false;
    }
};
