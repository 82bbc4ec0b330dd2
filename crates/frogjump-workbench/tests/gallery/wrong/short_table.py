# verdict: crash; crashes on: 9
def canCross(stones):
    landed = [[False] * len(stones) for _ in stones]
    landed[0][0] = True
    for to, there in enumerate(stones):
        for start, here in enumerate(stones[:to]):
            hop = there - here
            if hop <= start + 1:
                landed[to][hop] = any(landed[start][hop + d] for d in (-1, 0, 1))
    return True in landed[-1]
