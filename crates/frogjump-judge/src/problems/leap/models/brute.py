# Frog Leap by brute force: the last move is a step of 1 or a jump of 2.
# It is right, but its calls grow as 1.6^n, since it counts each distance afresh.


class Solution:
    def climbStairs(self, n: int) -> int:
        def ways(distance: int) -> int:
            if distance <= 1:
                return 1
            return ways(distance - 1) + ways(distance - 2)

        return ways(n)
