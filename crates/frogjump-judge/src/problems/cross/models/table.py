# Frog Jump with a table of stones by jumps. O(n^2) time and memory.
# Jumps only go forward, so a row is complete when its turn comes.


class Solution:
    def canCross(self, stones: list[int]) -> bool:
        n = len(stones)
        row_of = {stone: i for i, stone in enumerate(stones)}
        # table[i][k] tells whether the frog can land on stone i by a jump of k.
        # Jumps grow by at most 1, so k is at most i.
        table = [[False] * n for _ in range(n)]
        # Starting as if by a jump of 0 makes the first jump exactly 1.
        table[0][0] = True

        for i, stone in enumerate(stones):
            for k in range(i + 1):
                if not table[i][k]:
                    continue
                for jump in (k - 1, k, k + 1):
                    if jump < 1:
                        continue
                    if stone + jump not in row_of:
                        continue
                    table[row_of[stone + jump]][jump] = True

        return any(table[n - 1])
