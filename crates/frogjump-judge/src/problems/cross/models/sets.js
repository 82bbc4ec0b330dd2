// Frog Jump with a set of arrivals for each stone. O(n^2) time and memory.
// Jumps only go forward, so a stone has all its arrivals when its turn comes.

/**
 * @param {number[]} stones
 * @return {boolean}
 */
var canCross = function (stones) {
  // For each stone, the jumps that can land on it.
  const arrivals = new Map();
  for (const position of stones) arrivals.set(position, new Set());
  // Starting as if by a jump of 0 makes the first jump exactly 1.
  arrivals.get(stones[0]).add(0);

  for (const stone of stones) {
    for (const k of [...arrivals.get(stone)].sort((a, b) => a - b)) {
      for (const jump of [k - 1, k, k + 1]) {
        if (jump < 1) continue;
        if (!arrivals.has(stone + jump)) continue;
        arrivals.get(stone + jump).add(jump);
      }
    }
  }

  const goal = stones[stones.length - 1];
  return arrivals.get(goal).size > 0;
};
