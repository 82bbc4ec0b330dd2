# The number of routes, modulo 1,000,000,007. O(n^2) time and memory.
# Each state passes its count on to the states that it leads to.

MODULUS = 1_000_000_007


class Solution:
    def countRoutes(self, stones: list[int]) -> int:
        # For each stone and each jump that lands on it, the number of routes so far.
        routes: dict[int, dict[int, int]] = {stone: {} for stone in stones}
        # Starting as if by a jump of 0 makes the first jump exactly 1.
        routes[stones[0]][0] = 1

        for stone in stones:
            for k, count in routes[stone].items():
                for jump in (k - 1, k, k + 1):
                    if jump < 1 or stone + jump not in routes:
                        continue
                    landing = routes[stone + jump]
                    landing[jump] = (landing.get(jump, 0) + count) % MODULUS

        return sum(routes[stones[-1]].values()) % MODULUS
