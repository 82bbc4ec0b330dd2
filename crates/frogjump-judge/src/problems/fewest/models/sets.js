// The fewest jumps that cross the river, or -1. O(n^2) time and memory.
// The first route found need not be the shortest, so each state keeps its best.

/**
 * @param {number[]} stones
 * @return {number}
 */
var minJumps = function (stones) {
  // For each stone and each jump that lands on it, the fewest jumps so far.
  const fewest = new Map();
  for (const position of stones) fewest.set(position, new Map());
  // Starting as if by a jump of 0 makes the first jump exactly 1.
  fewest.get(stones[0]).set(0, 0);

  for (const stone of stones) {
    for (const [k, count] of fewest.get(stone)) {
      for (const jump of [k - 1, k, k + 1]) {
        if (jump < 1 || !fewest.has(stone + jump)) continue;
        const landing = fewest.get(stone + jump);
        landing.set(jump, Math.min(landing.get(jump) ?? Infinity, count + 1));
      }
    }
  }

  const counts = [...fewest.get(stones[stones.length - 1]).values()];
  return counts.length === 0 ? -1 : Math.min(...counts);
};
