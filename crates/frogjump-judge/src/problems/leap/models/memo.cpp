// Frog Leap with a memo: the last move is a step of 1 or a jump of 2.
// Each distance is counted once and then looked up. O(n) time and memory.

#include <unordered_map>
using namespace std;

class Solution {
    unordered_map<int, int> memo;

    int ways(int distance) {
        if (distance <= 1) return 1;
        if (!memo.count(distance)) {
            int total = ways(distance - 1) + ways(distance - 2);
            memo[distance] = total;
        }
        return memo[distance];
    }

public:
    int climbStairs(int n) {
        return ways(n);
    }
};
