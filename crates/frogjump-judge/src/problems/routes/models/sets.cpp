// The number of routes, modulo 1,000,000,007. O(n^2) time and memory.
// Each state passes its count on to the states that it leads to.

#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int countRoutes(vector<int>& stones) {
        // The sum of two remainders still fits in an int.
        const int MODULUS = 1'000'000'007;
        // For each stone and each jump that lands on it, the number of routes so far.
        // Positions are 64-bit, since stone + jump can pass the largest int.
        unordered_map<long long, unordered_map<int, int>> routes;
        for (int position : stones) routes[position] = {};
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        routes[stones[0]][0] = 1;

        for (long long stone : stones) {
            for (auto [k, count] : routes[stone]) {
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1 || !routes.count(stone + jump)) continue;
                    int& landing = routes[stone + jump][jump];
                    landing = (landing + count) % MODULUS;
                }
            }
        }

        int total = 0;
        for (auto [k, count] : routes[stones.back()]) {
            total = (total + count) % MODULUS;
        }
        return total;
    }
};
