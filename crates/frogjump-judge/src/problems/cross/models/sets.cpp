// Frog Jump with a set of arrivals for each stone. O(n^2) time and memory.
// Jumps only go forward, so a stone has all its arrivals when its turn comes.

#include <set>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    bool canCross(vector<int>& stones) {
        // For each stone, the jumps that can land on it.
        // Positions are 64-bit, since stone + jump can pass the largest int.
        unordered_map<long long, set<int>> arrivals;
        for (int position : stones) arrivals[position] = {};
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        arrivals[stones[0]].insert(0);

        for (long long stone : stones) {
            for (int k : arrivals[stone]) {
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1) continue;
                    if (!arrivals.count(stone + jump)) continue;
                    arrivals[stone + jump].insert(jump);
                }
            }
        }

        return !arrivals[stones.back()].empty();
    }
};
