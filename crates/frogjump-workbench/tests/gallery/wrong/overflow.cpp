// verdict: crash; stones: 3
class Solution {
public:
    bool canCross(vector<int>& stones) {
        int n = stones.size();
        for (int i = n - 1; i > 0; i--)
            if (stones[i] + 1 > stones[i - 1] + i + 1) return false;
        map<int, set<int>> arrivals{{0, {0}}};
        for (int stone : stones)
            for (int k : arrivals[stone])
                for (int jump = max(1, k - 1); jump <= k + 1; jump++) arrivals[stone + jump].insert(jump);
        return !arrivals[stones.back()].empty();
    }
};
