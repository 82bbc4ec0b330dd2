// verdict: wrong-answer; stones: 2
var findRoute = function (stones) {
  const river = new Set(stones), seen = new Set();
  const go = (at, k) => {
    if (k < 1 || !river.has(at) || seen.has(at * 4096 + k)) return null;
    seen.add(at * 4096 + k);
    const rest = at === stones.at(-1) ? [] : go(at + k - 1, k - 1) ?? go(at + k, k) ?? go(at + k + 1, k + 1);
    return rest && [...rest, at];
  };
  return go(1, 1)?.concat(0) ?? [];
};
