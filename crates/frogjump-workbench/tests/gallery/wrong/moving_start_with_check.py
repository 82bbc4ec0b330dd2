# verdict: wrong-answer; blames: invented
def canCross(stones):
    river = set(stones)

    @cache
    def go(at, k):
        return at == stones[-1] or any(go(at + j, j) for j in (k - 1, k, k + 1) if j and at + j in river)

    return stones[1] == 1 and go(0, 1)
