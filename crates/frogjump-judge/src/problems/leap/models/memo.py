# Frog Leap with a memo: the last move is a step of 1 or a jump of 2.
# Each distance is counted once and then looked up. O(n) time and memory.


class Solution:
    def climbStairs(self, n: int) -> int:
        memo: dict[int, int] = {}

        def ways(distance: int) -> int:
            if distance <= 1:
                return 1
            if distance not in memo:
                memo[distance] = ways(distance - 1) + ways(distance - 2)
            return memo[distance]

        return ways(n)
