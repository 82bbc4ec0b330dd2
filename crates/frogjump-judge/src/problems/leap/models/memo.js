// Frog Leap with a memo: the last move is a step of 1 or a jump of 2.
// Each distance is counted once and then looked up. O(n) time and memory.

/**
 * @param {number} n
 * @return {number}
 */
var climbStairs = function (n) {
  const memo = new Map();

  /** @type {(distance: number) => number} */
  const ways = (distance) => {
    if (distance <= 1) return 1;
    if (!memo.has(distance)) {
      memo.set(distance, ways(distance - 1) + ways(distance - 2));
    }
    return memo.get(distance);
  };

  return ways(n);
};
