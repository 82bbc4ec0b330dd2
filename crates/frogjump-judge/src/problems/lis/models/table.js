// Longest Increasing Subsequence: each number extends the best that ends on a smaller one.
// O(n^2) time, O(n) memory.

/**
 * @param {number[]} nums
 * @return {number}
 */
var lengthOfLIS = function (nums) {
  const n = nums.length;
  // length[i] is that of the longest subsequence that ends at index i.
  const length = new Array(n).fill(0);
  let longest = 0;
  for (let i = 0; i < n; i++) {
    length[i] = 1;
    for (let before = 0; before < i; before++) {
      if (nums[before] < nums[i]) {
        length[i] = Math.max(length[i], length[before] + 1);
      }
    }
    longest = Math.max(longest, length[i]);
  }
  return longest;
};
