// One route across the river, or an empty list. O(n^2) time and memory.
// Find the jumps that land on each stone, then walk back from the last one.

/**
 * @param {number[]} stones
 * @return {number[]}
 */
var findRoute = function (stones) {
  // For each stone, the jumps that can land on it.
  const arrivals = new Map();
  for (const position of stones) arrivals.set(position, new Set());
  // Starting as if by a jump of 0 makes the first jump exactly 1.
  arrivals.get(stones[0]).add(0);

  for (const stone of stones) {
    for (const k of arrivals.get(stone)) {
      for (const jump of [k - 1, k, k + 1]) {
        if (jump < 1 || !arrivals.has(stone + jump)) continue;
        arrivals.get(stone + jump).add(jump);
      }
    }
  }

  let stone = stones[stones.length - 1];
  if (arrivals.get(stone).size === 0) return [];

  // An arrival of k came from k back, where some arrival is within 1 of k.
  const route = [stone];
  let k = Math.max(...arrivals.get(stone));
  while (k > 0) {
    stone -= k;
    route.push(stone);
    [k] = [k - 1, k, k + 1].filter((jump) => arrivals.get(stone).has(jump));
  }
  return route.reverse();
};
