# Frog Leap, or Climbing Stairs: the ways to cover n by steps of 1 and jumps of 2.
# The last move is one or the other, so ways(n) = ways(n - 1) + ways(n - 2).


class Solution:
    def climbStairs(self, n: int) -> int:
        # The ways to cover 0 and 1. Each turn of the loop moves both on by one.
        previous, current = 1, 1
        for _ in range(n - 1):
            previous, current = current, previous + current
        return current
