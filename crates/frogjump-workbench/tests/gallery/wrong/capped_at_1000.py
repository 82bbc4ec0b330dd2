# verdict: wrong-answer; blames: lost; stones: 1010
class Solution:
    def canCross(self, stones: List[int]) -> bool:
        arrivals = {stone: set() for stone in stones}
        arrivals[0].add(0)
        for stone in stones:
            for k in arrivals[stone]:
                for jump in (k - 1, k, k + 1):
                    if 0 < jump <= 1000 and stone + jump in arrivals:
                        arrivals[stone + jump].add(jump)
        return bool(arrivals[stones[-1]])
