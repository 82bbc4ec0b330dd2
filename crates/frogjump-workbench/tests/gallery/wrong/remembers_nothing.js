// verdict: time-limit; limit: 3
var canCross = function (stones) {
  const river = new Set(stones);
  const stack = [[0, 0]];
  while (stack.length) {
    const [at, k] = stack.pop();
    if (at === stones.at(-1)) return true;
    for (const j of [k - 1, k, k + 1]) if (j > 0 && river.has(at + j)) stack.push([at + j, j]);
  }
  return false;
};
