// Frog Leap by brute force: the last move is a step of 1 or a jump of 2.
// It is right, but its calls grow as 1.6^n, since it counts each distance afresh.

/**
 * @param {number} n
 * @return {number}
 */
var climbStairs = function (n) {
  /** @type {(distance: number) => number} */
  const ways = (distance) => {
    if (distance <= 1) return 1;
    return ways(distance - 1) + ways(distance - 2);
  };

  return ways(n);
};
