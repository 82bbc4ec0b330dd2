# verdict: wrong-answer; blames: invented; stones: 2
class Solution:
    def canCross(self, stones: List[int]) -> bool:
        arrivals = {stone: set() for stone in stones}
        arrivals[stones[1]].add(1)
        for stone in stones:
            for k in arrivals[stone]:
                for jump in (k - 1, k, k + 1):
                    if jump > 0 and stone + jump in arrivals:
                        arrivals[stone + jump].add(jump)
        return bool(arrivals[stones[-1]])
