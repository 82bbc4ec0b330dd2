# verdict: crash; stones: 3
class Solution:
    def canCross(self, stones: List[int]) -> bool:
        river = set(stones)

        @cache
        def cross(stone, k):
            return stone == stones[-1] or any(
                cross(stone + j, j) for j in (k + 1, k, k - 1) if j >= 0 and stone + j in river
            )

        return cross(0, 0)
