# verdict: time-limit; limit: 2; stones: 62
class Solution:
    def canCross(self, stones: List[int]) -> bool:
        river, good = set(stones), set()

        def cross(stone, k):
            if stone == stones[-1] or (stone, k) in good:
                return True
            if any(cross(stone + j, j) for j in (k + 1, k, k - 1) if j > 0 and stone + j in river):
                good.add((stone, k))
            return (stone, k) in good

        return cross(0, 0)
