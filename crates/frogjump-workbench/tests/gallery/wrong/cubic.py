# verdict: time-limit; limit: 3
def canCross(stones):
    landed = [{0}] + [set() for _ in stones[1:]]
    for to, there in enumerate(stones):
        for start in range(to):
            for last in landed[start]:
                if abs(stones[to] - stones[start] - last) <= 1:
                    landed[to].add(there - stones[start])
    return bool(landed[-1])
