// The number of routes, modulo 1,000,000,007. O(n^2) time and memory.
// Each state passes its count on to the states that it leads to.

import java.util.*;

class Solution {
    // The sum of two remainders still fits in an int.
    private static final int MODULUS = 1_000_000_007;

    public int countRoutes(int[] stones) {
        // For each stone and each jump that lands on it, the number of routes so far.
        // Positions are 64-bit, since stone + jump can pass the largest int.
        Map<Long, Map<Integer, Integer>> routes = new HashMap<>();
        for (long position : stones) routes.put(position, new HashMap<>());
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        routes.get((long) stones[0]).put(0, 1);

        for (long stone : stones) {
            for (int k : routes.get(stone).keySet()) {
                int count = routes.get(stone).get(k);
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1 || !routes.containsKey(stone + jump)) continue;
                    Map<Integer, Integer> landing = routes.get(stone + jump);
                    landing.put(jump, (landing.getOrDefault(jump, 0) + count) % MODULUS);
                }
            }
        }

        long goal = stones[stones.length - 1];
        int total = 0;
        for (int count : routes.get(goal).values()) {
            total = (total + count) % MODULUS;
        }
        return total;
    }
}
