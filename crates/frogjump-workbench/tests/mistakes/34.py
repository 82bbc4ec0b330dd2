def findRoute(stones):
    rocks = set(stones)
    parent = {(0, 0): None}
    todo = [(0, 0)]
    while todo:
        state = todo.pop()
        pos, k = state
        if pos == stones[-1]:
            route = []
            while state is not None:
                route.append(state[0])
                state = parent[state]
            return route.reverse()
        for j in (k - 1, k, k + 1):
            nxt = (pos + j, j)
            if j > 0 and pos + j in rocks and nxt not in parent:
                parent[nxt] = state
                todo.append(nxt)
    return []
