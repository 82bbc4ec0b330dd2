# Frog Leap with a table: the last move is a step of 1 or a jump of 2.
# Short distances go first, so each cell finds its two ready. O(n) time and memory.


class Solution:
    def climbStairs(self, n: int) -> int:
        # ways[d] counts the ways to cover d. There is one for 0, and one for 1.
        ways = [1] * (n + 1)
        for distance in range(2, n + 1):
            ways[distance] = ways[distance - 1] + ways[distance - 2]
        return ways[n]
