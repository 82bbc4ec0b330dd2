// One route across the river, or an empty list. O(n^2) time and memory.
// Find the jumps that land on each stone, then walk back from the last one.

import java.util.*;

class Solution {
    public int[] findRoute(int[] stones) {
        // For each stone, the jumps that can land on it.
        // Positions are 64-bit, since stone + jump can pass the largest int.
        Map<Long, TreeSet<Integer>> arrivals = new HashMap<>();
        for (long position : stones) arrivals.put(position, new TreeSet<>());
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        arrivals.get((long) stones[0]).add(0);

        for (long stone : stones) {
            for (int k : arrivals.get(stone)) {
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1 || !arrivals.containsKey(stone + jump)) continue;
                    arrivals.get(stone + jump).add(jump);
                }
            }
        }

        long stone = stones[stones.length - 1];
        if (arrivals.get(stone).isEmpty()) return new int[0];

        // An arrival of k came from k back, where some arrival is within 1 of k.
        Deque<Long> route = new ArrayDeque<>(List.of(stone));
        int k = arrivals.get(stone).first();
        while (k > 0) {
            stone -= k;
            route.addFirst(stone);
            k = arrivals.get(stone).ceiling(k - 1);
        }
        return route.stream().mapToInt(Long::intValue).toArray();
    }
}
