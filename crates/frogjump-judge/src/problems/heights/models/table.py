# Frog Jump with heights: a step is reached from one of the two before it.
# O(n) time and memory.


class Solution:
    def minCost(self, height: list[int]) -> int:
        # cost[i] is the least cost of reaching step i.
        cost = [0] * len(height)
        for i in range(1, len(height)):
            cost[i] = cost[i - 1] + abs(height[i] - height[i - 1])
            if i >= 2:
                cost[i] = min(cost[i], cost[i - 2] + abs(height[i] - height[i - 2]))
        return cost[-1]
