# verdict: compile-error; says: The marker on line 5 ends it early
# @lc code=start
class Solution:
    def climbStairs(self, n: int) -> int:
# @lc code=end
        a, b = 1, 1
        for _ in range(n):
            a, b = b, a + b
        return a
