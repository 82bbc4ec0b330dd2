// Longest Increasing Subsequence: each number extends the best that ends on a smaller one.
// O(n^2) time, O(n) memory.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        int n = nums.size();
        // length[i] is that of the longest subsequence that ends at index i.
        vector<int> length(n);
        int longest = 0;
        for (int i = 0; i < n; i++) {
            length[i] = 1;
            for (int before = 0; before < i; before++) {
                if (nums[before] < nums[i]) {
                    length[i] = max(length[i], length[before] + 1);
                }
            }
            longest = max(longest, length[i]);
        }
        return longest;
    }
};
