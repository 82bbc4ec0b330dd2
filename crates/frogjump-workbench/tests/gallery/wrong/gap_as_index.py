# verdict: crash
def canCross(stones):
    n = len(stones)
    dp = [[False] * (n + 1) for _ in stones]
    dp[0][0] = True
    for i in range(1, n):
        for j in range(i):
            k = stones[i] - stones[j]
            dp[i][k] = dp[j][k - 1] or dp[j][k] or dp[j][k + 1]
    return any(dp[-1])
