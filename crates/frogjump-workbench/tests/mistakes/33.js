var minJumps = function(stones) {
    const index = new Map(stones.map((s, i) => [s, i]));
    const memo = stones.map(() => new Map());
    const best = (i, k) => {
        if (i === stones.length - 1) return 0;
        if (memo[i].has(k)) return memo[i].get(k);
        let res = Infinity;
        for (let s = Math.max(1, k - 1); s <= k + 1; s++) {
            if (index.has(stones[i] + s)) {
                res = Math.min(res, best(index.get(stones[i] + s), s));
            }
        }
        memo[i].set(k, res);
        return res;
    };
    const answer = best(0, 0);
    return answer === Infinity ? -1 : answer;
};
