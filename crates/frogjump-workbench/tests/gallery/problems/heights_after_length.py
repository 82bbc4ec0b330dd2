# verdict: accepted
def frogJump(n: int, heights: list[int]) -> int:
    cost = [0] * n
    for i in range(1, n):
        cost[i] = min(cost[j] + abs(heights[i] - heights[j]) for j in range(max(0, i - 2), i))
    return cost[-1]
