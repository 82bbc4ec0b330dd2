# Frog Jump with a set of arrivals for each stone. O(n^2) time and memory.
# Jumps only go forward, so a stone has all its arrivals when its turn comes.


class Solution:
    def canCross(self, stones: list[int]) -> bool:
        # For each stone, the jumps that can land on it.
        arrivals: dict[int, set[int]] = {stone: set() for stone in stones}
        # Starting as if by a jump of 0 makes the first jump exactly 1.
        arrivals[stones[0]].add(0)

        for stone in stones:
            for k in sorted(arrivals[stone]):
                for jump in (k - 1, k, k + 1):
                    if jump < 1:
                        continue
                    if stone + jump not in arrivals:
                        continue
                    arrivals[stone + jump].add(jump)

        return len(arrivals[stones[-1]]) > 0
