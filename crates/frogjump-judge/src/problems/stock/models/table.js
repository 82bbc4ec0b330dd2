// Stock III: some day lies between the two trades, so try each day.
// O(n) time and memory.

/**
 * @param {number[]} prices
 * @return {number}
 */
var maxProfit = function (prices) {
  const n = prices.length;
  // first[day] is the most profit from one trade up to that day.
  const first = new Array(n).fill(0);
  let lowest = prices[0];
  for (let day = 1; day < n; day++) {
    lowest = Math.min(lowest, prices[day]);
    first[day] = Math.max(first[day - 1], prices[day] - lowest);
  }
  // The second trade buys on that day, and sells at the highest price from then on.
  let most = 0;
  let highest = 0;
  for (let day = n - 1; day >= 0; day--) {
    highest = Math.max(highest, prices[day]);
    most = Math.max(most, first[day] + highest - prices[day]);
  }
  return most;
};
