// verdict: wrong-answer
var minJumps = function(stones) {
  const n = stones.length, at = new Map(stones.map((s, i) => [s, i]));
  const memo = stones.map(() => new Map());
  const go = (i, k) => {
    if (i === n - 1) return 0;
    if (memo[i].has(k)) return memo[i].get(k);
    let best = Infinity, found = 0;
    for (let j = k + 1; j >= Math.max(1, k - 1) && found < 2; j--) { // slowing down never helps if both faster jumps work
      const t = at.get(stones[i] + j);
      if (t === undefined) continue;
      const r = go(t, j) + 1;
      if (r < Infinity) found++;
      best = Math.min(best, r);
    }
    memo[i].set(k, best);
    return best;
  };
  const r = go(0, 0);
  return r === Infinity ? -1 : r;
};
