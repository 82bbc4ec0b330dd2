// The fewest jumps that cross the river, or -1. O(n^2) time and memory.
// The first route found need not be the shortest, so each state keeps its best.

#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& stones) {
        // For each stone and each jump that lands on it, the fewest jumps so far.
        // Positions are 64-bit, since stone + jump can pass the largest int.
        unordered_map<long long, unordered_map<int, int>> fewest;
        for (int position : stones) fewest[position] = {};
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        fewest[stones[0]][0] = 0;

        for (long long stone : stones) {
            for (auto [k, count] : fewest[stone]) {
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1 || !fewest.count(stone + jump)) continue;
                    auto& landing = fewest[stone + jump];
                    if (!landing.count(jump) || count + 1 < landing[jump]) {
                        landing[jump] = count + 1;
                    }
                }
            }
        }

        int best = -1;
        for (auto [k, count] : fewest[stones.back()]) {
            if (best == -1 || count < best) best = count;
        }
        return best;
    }
};
