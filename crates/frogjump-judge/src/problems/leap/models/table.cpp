// Frog Leap with a table: the last move is a step of 1 or a jump of 2.
// Short distances go first, so each cell finds its two ready. O(n) time and memory.

#include <vector>
using namespace std;

class Solution {
public:
    int climbStairs(int n) {
        // ways[d] counts the ways to cover d. There is one for 0, and one for 1.
        vector<int> ways(n + 1, 1);
        for (int distance = 2; distance <= n; distance++) {
            ways[distance] = ways[distance - 1] + ways[distance - 2];
        }
        return ways[n];
    }
};
