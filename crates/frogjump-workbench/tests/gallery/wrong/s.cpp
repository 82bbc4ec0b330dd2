// verdict: crash; says: s.cpp:6; never says: harness
class Solution {
public:
    int climbStairs(int n) {
        vector<int> w(n, 1);
        for (int i = 2; i <= n; i++) w[i] = w[i - 1] + w[i - 2];
        return w.back();
    }
};
