// Frog Jump by brute force: try every jump, and remember nothing.
// It is right, but takes O(3^n) time, which is too slow for a long river.

import java.util.*;

class Solution {
    // Positions are 64-bit, since stone + jump can pass the largest int.
    private Set<Long> positions;
    private long goal;

    public boolean canCross(int[] stones) {
        positions = new HashSet<>();
        for (long position : stones) positions.add(position);
        goal = stones[stones.length - 1];
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        return cross(stones[0], 0);
    }

    // Can the frog finish from this stone, which it reached by a jump of k?
    private boolean cross(long stone, int k) {
        if (stone == goal) return true;
        for (int jump = k - 1; jump <= k + 1; jump++) {
            if (jump < 1 || !positions.contains(stone + jump)) continue;
            if (cross(stone + jump, jump)) return true;
        }
        return false;
    }
}
