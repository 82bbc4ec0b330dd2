// Frog Leap, or Climbing Stairs: the ways to cover n by steps of 1 and jumps of 2.
// The last move is one or the other, so ways(n) = ways(n - 1) + ways(n - 2).

class Solution {
public:
    int climbStairs(int n) {
        // The ways to cover 0 and 1. Each turn of the loop moves both on by one.
        int previous = 1;
        int current = 1;
        for (int distance = 2; distance <= n; distance++) {
            int next = previous + current;
            previous = current;
            current = next;
        }
        return current;
    }
};
