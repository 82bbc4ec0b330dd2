// Frog Jump with a table of stones by jumps. O(n^2) time and memory.
// Jumps only go forward, so a row is complete when its turn comes.

#include <algorithm>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    bool canCross(vector<int>& stones) {
        int n = stones.size();
        // Positions are 64-bit, since stone + jump can pass the largest int.
        unordered_map<long long, int> rowOf;
        for (int row = 0; row < n; row++) rowOf[stones[row]] = row;
        // table[i][k] tells whether the frog can land on stone i by a jump of k.
        // Jumps grow by at most 1, so k is at most i.
        vector<vector<char>> table(n, vector<char>(n, false));
        // Starting as if by a jump of 0 makes the first jump exactly 1.
        table[0][0] = true;

        for (int i = 0; i < n; i++) {
            long long stone = stones[i];
            for (int k = 0; k <= i; k++) {
                if (!table[i][k]) continue;
                for (int jump = k - 1; jump <= k + 1; jump++) {
                    if (jump < 1) continue;
                    if (!rowOf.count(stone + jump)) continue;
                    table[rowOf[stone + jump]][jump] = true;
                }
            }
        }

        return count(table[n - 1].begin(), table[n - 1].end(), true) > 0;
    }
};
