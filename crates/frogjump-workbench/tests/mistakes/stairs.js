function climbStairs(n) {
  let a = 1, b = 1;
  for (let i = 0; i < n; i++) {
    [a, b] = [b, a - b];
  }
  return a;
}
