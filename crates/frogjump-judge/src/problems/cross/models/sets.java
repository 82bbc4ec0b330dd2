// Frog Jump with a set of arrivals for each stone. O(n^2) time and memory.
// Jumps only go forward, so a stone has all its arrivals when its turn comes.

import java.util.*;

class Solution {
    public boolean canCross(int[] stones) {
        // For each stone, the jumps that can land on it.
        // Positions are 64-bit, since stone + jump can pass the largest int.
        Map<Long, Set<Integer>> arrivals = new HashMap<>();
        for (long position : stones) arrivals.put(position, new TreeSet<>());
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        arrivals.get((long) stones[0]).add(0);

        for (long stone : stones) {
            for (int k : arrivals.get(stone)) {
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1) continue;
                    if (!arrivals.containsKey(stone + jump)) continue;
                    arrivals.get(stone + jump).add(jump);
                }
            }
        }

        long goal = stones[stones.length - 1];
        return !arrivals.get(goal).isEmpty();
    }
}
