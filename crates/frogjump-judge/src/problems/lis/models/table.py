# Longest Increasing Subsequence: each number extends the best that ends on a smaller one.
# O(n^2) time, O(n) memory.


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # length[i] is that of the longest subsequence that ends at index i.
        length = [1] * len(nums)
        for i in range(len(nums)):
            for before in range(i):
                if nums[before] < nums[i]:
                    length[i] = max(length[i], length[before] + 1)
        return max(length)
