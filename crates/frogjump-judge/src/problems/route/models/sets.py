# One route across the river, or an empty list. O(n^2) time and memory.
# Find the jumps that land on each stone, then walk back from the last one.


class Solution:
    def findRoute(self, stones: list[int]) -> list[int]:
        # For each stone, the jumps that can land on it.
        arrivals: dict[int, set[int]] = {stone: set() for stone in stones}
        # Starting as if by a jump of 0 makes the first jump exactly 1.
        arrivals[stones[0]].add(0)

        for stone in stones:
            for k in arrivals[stone]:
                for jump in (k - 1, k, k + 1):
                    if jump >= 1 and stone + jump in arrivals:
                        arrivals[stone + jump].add(jump)

        stone = stones[-1]
        if not arrivals[stone]:
            return []

        # An arrival of k came from k back, where some arrival is within 1 of k.
        route = [stone]
        k = max(arrivals[stone])
        while k > 0:
            stone -= k
            route.append(stone)
            k = max(arrivals[stone] & {k - 1, k, k + 1})
        return route[::-1]
