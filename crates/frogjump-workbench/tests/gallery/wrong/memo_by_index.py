# verdict: wrong-answer; blames: lost
def canCross(stones):
    index, memo = {stone: i for i, stone in enumerate(stones)}, {}

    def go(i, k):
        if i == len(stones) - 1:
            return True
        if i not in memo:
            landings = [(index.get(stones[i] + j), j) for j in (k, k + 1, k - 1) if j > 0]
            memo[i] = any(go(to, j) for to, j in landings if to)
        return memo[i]

    return go(0, 0)
