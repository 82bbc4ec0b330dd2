# Frog Jump with a memo: a state that failed once is never explored again.
# A state is a stone and the jump k that landed on it. O(n^2) time and memory.


class Solution:
    def canCross(self, stones: list[int]) -> bool:
        positions = set(stones)
        # Only failures are kept, since the first success ends the search.
        failed: set[tuple[int, int]] = set()

        # Can the frog finish from this stone, which it reached by a jump of k?
        def cross(stone: int, k: int) -> bool:
            if stone == stones[-1]:
                return True
            for jump in (k - 1, k, k + 1):
                if jump < 1 or stone + jump not in positions:
                    continue
                if (stone + jump, jump) in failed:
                    continue
                if cross(stone + jump, jump):
                    return True
            failed.add((stone, k))
            return False

        # Starting as if by a jump of 0 makes the first jump exactly 1.
        return cross(stones[0], 0)
