// Frog Jump with a memo: a state that failed once is never explored again.
// A state is a stone and the jump k that landed on it. O(n^2) time and memory.

#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    bool canCross(vector<int>& stones) {
        positions = unordered_set<long long>(stones.begin(), stones.end());
        goal = stones.back();
        failed.clear();
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        return cross(stones[0], 0);
    }

private:
    // Positions are 64-bit, since stone + jump can pass the largest int.
    unordered_set<long long> positions;
    long long goal = 0;
    // Only failures are kept, since the first success ends the search.
    unordered_map<long long, unordered_set<int>> failed;

    // Can the frog finish from this stone, which it reached by a jump of k?
    bool cross(long long stone, int k) {
        if (stone == goal) return true;
        for (int jump = k - 1; jump <= k + 1; jump++) {
            if (jump < 1 || !positions.count(stone + jump)) continue;
            if (failed[stone + jump].count(jump)) continue;
            if (cross(stone + jump, jump)) return true;
        }
        failed[stone].insert(k);
        return false;
    }
};
