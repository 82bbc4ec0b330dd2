// House Robber II: the first or the last house is skipped, and the rest stand in a row.
// O(n) time and memory.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        if (n == 1) return nums[0];
        int most = 0;
        for (int first = 0; first <= 1; first++) {
            // best[i] is the most money from the houses 0 to i of the row.
            vector<int> best(n - 1);
            best[0] = nums[first];
            for (int i = 1; i < n - 1; i++) {
                int taken = nums[first + i] + (i >= 2 ? best[i - 2] : 0);
                best[i] = max(best[i - 1], taken);
            }
            most = max(most, best[n - 2]);
        }
        return most;
    }
};
