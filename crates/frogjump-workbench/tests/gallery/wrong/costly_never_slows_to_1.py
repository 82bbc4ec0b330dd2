# verdict: wrong-answer; stones: 5
class Solution:
    def canCross(self, stones):
        n = len(stones)
        at = {s: i for i, s in enumerate(stones)}
        dp = [[-1 for _ in range(2001)] for _ in range(2001)]

        def go(i, k):
            if i == n - 1:
                return True
            if dp[i][k] != -1:
                return dp[i][k]
            ok = False
            if stones[i] + k + 1 in at:
                ok = go(at[stones[i] + k + 1], k + 1)
            if not ok and k > 0 and stones[i] + k in at:
                ok = go(at[stones[i] + k], k)
            if not ok and k - 1 > 1 and stones[i] + k - 1 in at:
                ok = go(at[stones[i] + k - 1], k - 1)
            dp[i][k] = ok
            return ok

        return go(0, 0)
