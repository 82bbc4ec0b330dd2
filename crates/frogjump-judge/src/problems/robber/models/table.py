# House Robber II: the first or the last house is skipped, and the rest stand in a row.
# O(n) time and memory.


class Solution:
    def rob(self, nums: list[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        most = 0
        for row in (nums[:-1], nums[1:]):
            # best[i] is the most money from the houses 0 to i of the row.
            best = [row[0]] * len(row)
            for i in range(1, len(row)):
                taken = row[i] + (best[i - 2] if i >= 2 else 0)
                best[i] = max(best[i - 1], taken)
            most = max(most, best[-1])
        return most
