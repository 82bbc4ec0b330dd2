// Stock III: some day lies between the two trades, so try each day.
// O(n) time and memory.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        // first[day] is the most profit from one trade up to that day.
        let mut first = vec![0; prices.len()];
        let mut lowest = prices[0];
        for day in 1..prices.len() {
            lowest = lowest.min(prices[day]);
            first[day] = first[day - 1].max(prices[day] - lowest);
        }
        // The second trade buys on that day, and sells at the highest price from then on.
        let (mut most, mut highest) = (0, 0);
        for day in (0..prices.len()).rev() {
            highest = highest.max(prices[day]);
            most = most.max(first[day] + highest - prices[day]);
        }
        most
    }
}
