// Frog Jump with a table of stones by jumps. O(n^2) time and memory.
// Jumps only go forward, so a row is complete when its turn comes.

/**
 * @param {number[]} stones
 * @return {boolean}
 */
var canCross = function (stones) {
  const n = stones.length;
  const rowOf = new Map(stones.map((stone, i) => [stone, i]));
  // table[i][k] tells whether the frog can land on stone i by a jump of k.
  // Jumps grow by at most 1, so k is at most i.
  const table = stones.map(() => new Array(n).fill(false));
  // Starting as if by a jump of 0 makes the first jump exactly 1.
  table[0][0] = true;

  for (const [i, stone] of stones.entries()) {
    for (let k = 0; k <= i; k++) {
      if (!table[i][k]) continue;
      for (const jump of [k - 1, k, k + 1]) {
        if (jump < 1) continue;
        const row = rowOf.get(stone + jump);
        if (row === undefined) continue;
        table[row][jump] = true;
      }
    }
  }

  return table[n - 1].includes(true);
};
