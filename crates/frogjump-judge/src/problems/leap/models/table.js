// Frog Leap with a table: the last move is a step of 1 or a jump of 2.
// Short distances go first, so each cell finds its two ready. O(n) time and memory.

/**
 * @param {number} n
 * @return {number}
 */
var climbStairs = function (n) {
  // ways[d] counts the ways to cover d. There is one for 0, and one for 1.
  const ways = new Array(n + 1).fill(1);
  for (let distance = 2; distance <= n; distance++) {
    ways[distance] = ways[distance - 1] + ways[distance - 2];
  }
  return ways[n];
};
