// verdict: accepted
var canCross = function (stones) {
  const at = new Set(stones), last = stones[stones.length - 1], seen = new Map();
  const go = (s, k) => {
    if (s === last) return true;
    const key = s + "," + k;
    if (!seen.has(key)) seen.set(key, [k - 1, k, k + 1].reduce((ok, j) => ok || (j > 0 && at.has(s + j) && go(s + j, j)), false));
    return seen.get(key);
  };
  return go(0, 0);
};
