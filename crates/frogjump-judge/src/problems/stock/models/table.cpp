// Stock III: some day lies between the two trades, so try each day.
// O(n) time and memory.

#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int n = prices.size();
        // first[day] is the most profit from one trade up to that day.
        vector<int> first(n);
        int lowest = prices[0];
        for (int day = 1; day < n; day++) {
            lowest = min(lowest, prices[day]);
            first[day] = max(first[day - 1], prices[day] - lowest);
        }
        // The second trade buys on that day, and sells at the highest price from then on.
        int most = 0;
        int highest = 0;
        for (int day = n - 1; day >= 0; day--) {
            highest = max(highest, prices[day]);
            most = max(most, first[day] + highest - prices[day]);
        }
        return most;
    }
};
