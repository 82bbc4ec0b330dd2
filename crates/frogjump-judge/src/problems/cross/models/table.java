// Frog Jump with a table of stones by jumps. O(n^2) time and memory.
// Jumps only go forward, so a row is complete when its turn comes.

import java.util.*;
import java.util.stream.IntStream;

class Solution {
    public boolean canCross(int[] stones) {
        int n = stones.length;
        // Positions are 64-bit, since stone + jump can pass the largest int.
        Map<Long, Integer> rowOf = new HashMap<>();
        for (int row = 0; row < n; row++) rowOf.put((long) stones[row], row);
        // table[i][k] tells whether the frog can land on stone i by a jump of k.
        // Jumps grow by at most 1, so k is at most i.
        boolean[][] table = new boolean[n][n];
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        table[0][0] = true;

        for (int i = 0; i < n; i++) {
            long stone = stones[i];
            for (int k = 0; k <= i; k++) {
                if (!table[i][k]) continue;
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1) continue;
                    if (!rowOf.containsKey(stone + jump)) continue;
                    table[rowOf.get(stone + jump)][jump] = true;
                }
            }
        }

        return IntStream.range(0, n).anyMatch(k -> table[n - 1][k]);
    }
}
