# Frog Jump by brute force: try every jump, and remember nothing.
# It is right, but takes O(3^n) time, which is too slow for a long river.


class Solution:
    def canCross(self, stones: list[int]) -> bool:
        positions = set(stones)

        # Can the frog finish from this stone, which it reached by a jump of k?
        def cross(stone: int, k: int) -> bool:
            if stone == stones[-1]:
                return True
            for jump in (k - 1, k, k + 1):
                if jump < 1 or stone + jump not in positions:
                    continue
                if cross(stone + jump, jump):
                    return True
            return False

        # Starting as if by a jump of 0 makes the first jump exactly 1.
        return cross(stones[0], 0)
