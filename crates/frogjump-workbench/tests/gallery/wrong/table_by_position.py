# verdict: memory-limit; stones: 2
class Solution:
    def canCross(self, stones: List[int]) -> bool:
        is_stone = [False] * (stones[-1] + 2002)
        for stone in stones:
            is_stone[stone] = True
        arrivals = {stone: set() for stone in stones}
        arrivals[0].add(0)
        for stone in stones:
            for k in arrivals[stone]:
                for jump in (k - 1, k, k + 1):
                    if jump > 0 and is_stone[stone + jump]:
                        arrivals[stone + jump].add(jump)
        return bool(arrivals[stones[-1]])
