# verdict: accepted
class Solution:
    def canCross(self, stones):
        at = set(stones)

        @cache
        def go(s, k):
            return s == stones[-1] or any(map(lambda j: j > 0 and s + j in at and go(s + j, j), (k - 1, k, k + 1)))

        return go(0, 0)
