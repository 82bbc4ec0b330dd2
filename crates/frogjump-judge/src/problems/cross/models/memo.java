// Frog Jump with a memo: a state that failed once is never explored again.
// A state is a stone and the jump k that landed on it. O(n^2) time and memory.

import java.util.*;

class Solution {
    // For each stone, the arrivals from which the frog cannot finish.
    // Only failures are kept, since the first success ends the search.
    // Positions are 64-bit, since stone + jump can pass the largest int.
    private Map<Long, Set<Integer>> failed;
    private long goal;

    public boolean canCross(int[] stones) {
        failed = new HashMap<>();
        for (long position : stones) failed.put(position, new HashSet<>());
        goal = stones[stones.length - 1];
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        return cross(stones[0], 0);
    }

    // Can the frog finish from this stone, which it reached by a jump of k?
    private boolean cross(long stone, int k) {
        if (stone == goal) return true;
        for (int jump = k - 1; jump <= k + 1; jump++) {
            if (jump < 1 || !failed.containsKey(stone + jump)) continue;
            if (failed.get(stone + jump).contains(jump)) continue;
            if (cross(stone + jump, jump)) return true;
        }
        failed.get(stone).add(k);
        return false;
    }
}
