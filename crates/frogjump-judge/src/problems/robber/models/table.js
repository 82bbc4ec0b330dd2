// House Robber II: the first or the last house is skipped, and the rest stand in a row.
// O(n) time and memory.

/**
 * @param {number[]} nums
 * @return {number}
 */
var rob = function (nums) {
  const n = nums.length;
  if (n === 1) return nums[0];
  let most = 0;
  for (let first = 0; first <= 1; first++) {
    // best[i] is the most money from the houses 0 to i of the row.
    const best = new Array(n - 1).fill(0);
    best[0] = nums[first];
    for (let i = 1; i < n - 1; i++) {
      const taken = nums[first + i] + (i >= 2 ? best[i - 2] : 0);
      best[i] = Math.max(best[i - 1], taken);
    }
    most = Math.max(most, best[n - 2]);
  }
  return most;
};
