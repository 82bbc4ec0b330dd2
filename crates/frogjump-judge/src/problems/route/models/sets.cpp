// One route across the river, or an empty list. O(n^2) time and memory.
// Find the jumps that land on each stone, then walk back from the last one.

#include <algorithm>
#include <set>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findRoute(vector<int>& stones) {
        // For each stone, the jumps that can land on it.
        // Positions are 64-bit, since stone + jump can pass the largest int.
        unordered_map<long long, set<int>> arrivals;
        for (int position : stones) arrivals[position] = {};
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        arrivals[stones[0]].insert(0);

        for (long long stone : stones) {
            for (int k : arrivals[stone]) {
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1 || !arrivals.count(stone + jump)) continue;
                    arrivals[stone + jump].insert(jump);
                }
            }
        }

        int stone = stones.back();
        if (arrivals[stone].empty()) return {};

        // An arrival of k came from k back, where some arrival is within 1 of k.
        vector<int> route = {stone};
        int k = *arrivals[stone].begin();
        while (k > 0) {
            stone -= k;
            route.push_back(stone);
            k = *arrivals[stone].lower_bound(k - 1);
        }
        reverse(route.begin(), route.end());
        return route;
    }
};
