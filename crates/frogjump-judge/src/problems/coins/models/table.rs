// Coin Change: any coin may be the last one, so try each.
// Small amounts go first. O(amount * coins) time, O(amount) memory.

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        // No answer is as large as this, so it stands for "cannot be made".
        let impossible = amount + 1;
        let amount = amount as usize;
        // fewest[total] is the fewest coins that make that total.
        let mut fewest = vec![impossible; amount + 1];
        fewest[0] = 0;
        for total in 1..=amount {
            for &coin in &coins {
                if coin as usize <= total {
                    fewest[total] = fewest[total].min(fewest[total - coin as usize] + 1);
                }
            }
        }
        if fewest[amount] == impossible {
            return -1;
        }
        fewest[amount]
    }
}
