// Frog Leap with a memo: the last move is a step of 1 or a jump of 2.
// Each distance is counted once and then looked up. O(n) time and memory.

import java.util.*;

class Solution {
    private final Map<Integer, Integer> memo = new HashMap<>();

    private int ways(int distance) {
        if (distance <= 1) return 1;
        if (!memo.containsKey(distance)) {
            memo.put(distance, ways(distance - 1) + ways(distance - 2));
        }
        return memo.get(distance);
    }

    public int climbStairs(int n) {
        return ways(n);
    }
}
