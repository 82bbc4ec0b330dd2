// Frog Leap, or Climbing Stairs: the ways to cover n by steps of 1 and jumps of 2.
// The last move is one or the other, so ways(n) = ways(n - 1) + ways(n - 2).

/**
 * @param {number} n
 * @return {number}
 */
var climbStairs = function (n) {
  // The ways to cover 0 and 1. Each turn of the loop moves both on by one.
  let [previous, current] = [1, 1];
  for (let distance = 2; distance <= n; distance++) {
    [previous, current] = [current, previous + current];
  }
  return current;
};
