from bisect import bisect_left
from functools import cache

class Solution:
    def canCross(self, stones: List[int]) -> bool:
        n = len(stones)

        @cache
        def dp(i: int, k: int) -> bool:
            if i == n - 1:
                return True
            for d in range(max(1, k - 1), k + 2):
                j = bisect_left(stones, stones[i] + d)
                if stones[j] == stones[i] + d:
                    if dp(j, d):
                        return True
            return False

        return dp(0, 0)
