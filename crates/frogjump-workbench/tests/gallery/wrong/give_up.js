// verdict: wrong-answer
var canCross = function(stones) {
  const at = new Map(stones.map((s, i) => [s, i])), seen = new Set(), todo = [[0, 0]];
  while (todo.length) {
    const [p, k] = todo.pop();
    if (p === stones[stones.length - 1]) return true;
    if (seen.size > 100000) return false;
    for (let j = Math.max(1, k - 1); j <= k + 1; j++) {
      const q = p + j, key = q * 4096 + j;
      if (at.has(q) && !seen.has(key)) { seen.add(key); todo.push([q, j]); }
    }
  }
  return false;
};
