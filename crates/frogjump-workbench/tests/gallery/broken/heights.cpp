// verdict: compile-error; says: nothing to call
int main() {
    int n; cin >> n;
    vector<int> h(n), dp(n);
    for (int& x : h) cin >> x;
    for (int i = 1; i < n; i++)
        dp[i] = min(dp[i - 1] + abs(h[i] - h[i - 1]), i > 1 ? dp[i - 2] + abs(h[i] - h[i - 2]) : INT_MAX);
    cout << dp.back();
}
