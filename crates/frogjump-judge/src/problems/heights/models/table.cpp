// Frog Jump with heights: a step is reached from one of the two before it.
// O(n) time and memory.

#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int minCost(vector<int>& height) {
        int n = height.size();
        // cost[i] is the least cost of reaching step i.
        vector<int> cost(n);
        for (int i = 1; i < n; i++) {
            cost[i] = cost[i - 1] + abs(height[i] - height[i - 1]);
            if (i >= 2) {
                cost[i] = min(cost[i], cost[i - 2] + abs(height[i] - height[i - 2]));
            }
        }
        return cost[n - 1];
    }
};
