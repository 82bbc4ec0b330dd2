# verdict: wrong-answer; blames: invented
def canCross(stones):
    landed = {stone: set() for stone in stones}
    landed[0].add(1)
    for stone in stones:
        for last in landed[stone]:
            for hop in range(max(1, last - 1), last + 2):
                if stone + hop in landed:
                    landed[stone + hop].add(hop)
    return bool(landed[stones[-1]])
