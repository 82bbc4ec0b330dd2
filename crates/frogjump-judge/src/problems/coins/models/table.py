# Coin Change: any coin may be the last one, so try each.
# Small amounts go first. O(amount * coins) time, O(amount) memory.


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        # No answer is as large as this, so it stands for "cannot be made".
        impossible = amount + 1
        # fewest[total] is the fewest coins that make that total.
        fewest = [0] + [impossible] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == impossible else fewest[amount]
