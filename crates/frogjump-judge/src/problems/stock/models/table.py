# Stock III: some day lies between the two trades, so try each day.
# O(n) time and memory.


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        # first[day] is the most profit from one trade up to that day.
        first = [0] * len(prices)
        lowest = prices[0]
        for day in range(1, len(prices)):
            lowest = min(lowest, prices[day])
            first[day] = max(first[day - 1], prices[day] - lowest)
        # The second trade buys on that day, and sells at the highest price from then on.
        most = highest = 0
        for day in reversed(range(len(prices))):
            highest = max(highest, prices[day])
            most = max(most, first[day] + highest - prices[day])
        return most
