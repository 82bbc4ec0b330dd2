// The fewest jumps that cross the river, or -1. O(n^2) time and memory.
// The first route found need not be the shortest, so each state keeps its best.

import java.util.*;

class Solution {
    public int minJumps(int[] stones) {
        // For each stone and each jump that lands on it, the fewest jumps so far.
        // Positions are 64-bit, since stone + jump can pass the largest int.
        Map<Long, Map<Integer, Integer>> fewest = new HashMap<>();
        for (long position : stones) fewest.put(position, new HashMap<>());
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        fewest.get((long) stones[0]).put(0, 0);

        for (long stone : stones) {
            for (int k : fewest.get(stone).keySet()) {
                int count = fewest.get(stone).get(k);
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1 || !fewest.containsKey(stone + jump)) continue;
                    fewest.get(stone + jump).merge(jump, count + 1, Math::min);
                }
            }
        }

        long goal = stones[stones.length - 1];
        Collection<Integer> counts = fewest.get(goal).values();
        return counts.isEmpty() ? -1 : Collections.min(counts);
    }
}
