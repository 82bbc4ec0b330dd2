// Frog Jump with a memo: a state that failed once is never explored again.
// A state is a stone and the jump k that landed on it. O(n^2) time and memory.

/**
 * @param {number[]} stones
 * @return {boolean}
 */
var canCross = function (stones) {
  const goal = stones[stones.length - 1];
  // For each stone, the arrivals from which the frog cannot finish.
  // Only failures are kept, since the first success ends the search.
  const failed = new Map();
  for (const position of stones) failed.set(position, new Set());

  /**
   * Can the frog finish from this stone, which it reached by a jump of k?
   * @param {number} stone
   * @param {number} k
   * @return {boolean}
   */
  function cross(stone, k) {
    if (stone === goal) return true;
    for (const jump of [k - 1, k, k + 1]) {
      if (jump < 1 || !failed.has(stone + jump)) continue;
      if (failed.get(stone + jump).has(jump)) continue;
      if (cross(stone + jump, jump)) return true;
    }
    failed.get(stone).add(k);
    return false;
  }

  // Starting as if by a jump of 0 makes the first jump exactly 1.
  return cross(stones[0], 0);
};
