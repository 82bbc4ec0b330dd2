int climbStairs(int n) {
  int a = 1, b = 1;
  for (int i = 1; i < n; i++) {
    int next = b - a;
    a = b;
    b = next;
  }
  return b;
}
