// The number of routes, modulo 1,000,000,007. O(n^2) time and memory.
// Each state passes its count on to the states that it leads to.

/**
 * @param {number[]} stones
 * @return {number}
 */
var countRoutes = function (stones) {
  const MODULUS = 1_000_000_007;
  // For each stone and each jump that lands on it, the number of routes so far.
  const routes = new Map();
  for (const position of stones) routes.set(position, new Map());
  // Starting as if by a jump of 0 makes the first jump exactly 1.
  routes.get(stones[0]).set(0, 1);

  for (const stone of stones) {
    for (const [k, count] of routes.get(stone)) {
      for (const jump of [k - 1, k, k + 1]) {
        if (jump < 1 || !routes.has(stone + jump)) continue;
        const landing = routes.get(stone + jump);
        landing.set(jump, ((landing.get(jump) ?? 0) + count) % MODULUS);
      }
    }
  }

  let total = 0;
  for (const count of routes.get(stones[stones.length - 1]).values()) {
    total = (total + count) % MODULUS;
  }
  return total;
};
