# The fewest jumps that cross the river, or -1. O(n^2) time and memory.
# The first route found need not be the shortest, so each state keeps its best.


class Solution:
    def minJumps(self, stones: list[int]) -> int:
        # For each stone and each jump that lands on it, the fewest jumps so far.
        fewest: dict[int, dict[int, int]] = {stone: {} for stone in stones}
        # Starting as if by a jump of 0 makes the first jump exactly 1.
        fewest[stones[0]][0] = 0

        for stone in stones:
            for k, count in fewest[stone].items():
                for jump in (k - 1, k, k + 1):
                    if jump < 1 or stone + jump not in fewest:
                        continue
                    landing = fewest[stone + jump]
                    if jump not in landing or count + 1 < landing[jump]:
                        landing[jump] = count + 1

        return min(fewest[stones[-1]].values(), default=-1)
