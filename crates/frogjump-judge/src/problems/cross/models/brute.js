// Frog Jump by brute force: try every jump, and remember nothing.
// It is right, but takes O(3^n) time, which is too slow for a long river.

/**
 * @param {number[]} stones
 * @return {boolean}
 */
var canCross = function (stones) {
  const positions = new Set(stones);
  const goal = stones[stones.length - 1];

  /**
   * Can the frog finish from this stone, which it reached by a jump of k?
   * @param {number} stone
   * @param {number} k
   * @return {boolean}
   */
  function cross(stone, k) {
    if (stone === goal) return true;
    for (const jump of [k - 1, k, k + 1]) {
      if (jump < 1 || !positions.has(stone + jump)) continue;
      if (cross(stone + jump, jump)) return true;
    }
    return false;
  }

  // Starting as if by a jump of 0 makes the first jump exactly 1.
  return cross(stones[0], 0);
};
