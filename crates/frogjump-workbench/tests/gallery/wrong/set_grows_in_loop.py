# verdict: crash
def canCross(stones):
    arrivals = {stone: set() for stone in stones}
    arrivals[0].add(0)
    for stone in stones:
        for k in arrivals[stone]:
            for jump in (k - 1, k, k + 1):
                if stone + jump in arrivals:
                    arrivals[stone + jump].add(jump)
    return bool(arrivals[stones[-1]])
