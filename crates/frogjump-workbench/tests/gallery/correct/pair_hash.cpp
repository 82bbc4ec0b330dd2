// verdict: accepted
struct PairHash {
    size_t operator()(const pair<int, int>& p) const { return hash<int>()(p.first) ^ (hash<int>()(p.second) << 32); }
};
class Solution {
    unordered_set<pair<int, int>, PairHash> seen;
    unordered_set<int> at;
    bool go(int s, int k, int last) {
        if (s == last) return true;
        if (!seen.insert({s, k}).second) return false;
        for (int j = k + 1; j >= k - 1; j--)
            if (j > 0 && j <= last - s && at.count(s + j) && go(s + j, j, last)) return true;
        return false;
    }
public:
    bool canCross(vector<int>& stones) {
        at.insert(stones.begin(), stones.end());
        return go(0, 0, stones.back());
    }
};
