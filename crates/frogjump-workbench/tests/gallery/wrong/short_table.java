// verdict: crash; crashes on: 11
class Solution {
    public boolean canCross(int[] stones) {
        int n = stones.length;
        boolean[][] next = new boolean[n][n];
        next[0][1] = true;
        for (int i = 1; i < n; i++)
            for (int j = 0; j < i; j++) {
                int k = stones[i] - stones[j];
                if (k >= n || !next[j][k]) continue;
                next[i][k - 1] = next[i][k] = next[i][k + 1] = true;
                if (i == n - 1) return true;
            }
        return false;
    }
}
