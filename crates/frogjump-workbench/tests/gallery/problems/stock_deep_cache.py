# verdict: accepted
class Solution:
    def maxProfit(self, prices):
        @cache
        def go(i, k, hold):
            if i == len(prices) or k == 0: return 0
            if hold: return max(go(i + 1, k, True), prices[i] + go(i + 1, k - 1, False))
            return max(go(i + 1, k, False), go(i + 1, k, True) - prices[i])
        return go(0, 2, False)
