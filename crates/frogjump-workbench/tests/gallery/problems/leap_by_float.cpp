// verdict: wrong-answer
int numberOfWays(int n) {
    float root = sqrt(5), golden = (1 + root) / 2;
    return round(pow(golden, n + 1) / root);
}
