// Coin Change: any coin may be the last one, so try each.
// Small amounts go first. O(amount * coins) time, O(amount) memory.

class Solution {
    public int coinChange(int[] coins, int amount) {
        // No answer is as large as this, so it stands for "cannot be made".
        int impossible = amount + 1;
        // fewest[total] is the fewest coins that make that total.
        int[] fewest = new int[amount + 1];
        for (int total = 1; total <= amount; total++) {
            fewest[total] = impossible;
            for (int coin : coins) {
                if (coin <= total) {
                    fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
                }
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
}
