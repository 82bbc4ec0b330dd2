// Coin Change: any coin may be the last one, so try each.
// Small amounts go first. O(amount * coins) time, O(amount) memory.

/**
 * @param {number[]} coins
 * @param {number} amount
 * @return {number}
 */
var coinChange = function (coins, amount) {
  // No answer is as large as this, so it stands for "cannot be made".
  const impossible = amount + 1;
  // fewest[total] is the fewest coins that make that total.
  const fewest = new Array(amount + 1).fill(0);
  for (let total = 1; total <= amount; total++) {
    fewest[total] = impossible;
    for (const coin of coins) {
      if (coin <= total) {
        fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
      }
    }
  }
  return fewest[amount] === impossible ? -1 : fewest[amount];
};
