// Frog Jump by brute force: try every jump, and remember nothing.
// It is right, but takes O(3^n) time, which is too slow for a long river.

#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    bool canCross(vector<int>& stones) {
        positions = unordered_set<long long>(stones.begin(), stones.end());
        goal = stones.back();
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        return cross(stones[0], 0);
    }

private:
    // Positions are 64-bit, since stone + jump can pass the largest int.
    unordered_set<long long> positions;
    long long goal = 0;

    // Can the frog finish from this stone, which it reached by a jump of k?
    bool cross(long long stone, int k) {
        if (stone == goal) return true;
        for (int jump = k - 1; jump <= k + 1; jump++) {
            if (jump < 1 || !positions.count(stone + jump)) continue;
            if (cross(stone + jump, jump)) return true;
        }
        return false;
    }
};
