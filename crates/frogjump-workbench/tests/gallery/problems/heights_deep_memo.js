// verdict: accepted; only on: linux
function frogJump(n, h) {
  const memo = new Array(n).fill(-1);
  function go(i) {
    if (i === 0) return 0;
    if (memo[i] >= 0) return memo[i];
    let best = go(i - 1) + Math.abs(h[i] - h[i - 1]);
    if (i > 1) best = Math.min(best, go(i - 2) + Math.abs(h[i] - h[i - 2]));
    return memo[i] = best;
  }
  return go(n - 1);
}
