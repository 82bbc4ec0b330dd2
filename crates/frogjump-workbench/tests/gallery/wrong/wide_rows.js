// verdict: memory-limit
var canCross = function(stones) {
  const n = stones.length, idx = new Map(stones.map((s, i) => [s, i]));
  const memo = Array.from({length: n}, () => new Array(1e6).fill(-1));
  const go = (i, k) => {
    if (i === n - 1) return true;
    if (memo[i][k] !== -1) return memo[i][k];
    let ok = false;
    for (const j of [k - 1, k, k + 1]) if (j > 0 && idx.has(stones[i] + j) && go(idx.get(stones[i] + j), j)) ok = true;
    return memo[i][k] = ok;
  };
  return go(0, 0);
};
