// verdict: crash
public class Frog {
    public static int numberOfWays(int n) {
        int[] ways = new int[n + 1];
        ways[1] = 1;
        ways[2] = 2;
        for (int i = 3; i <= n; i++) ways[i] = ways[i - 1] + ways[i - 2];
        return ways[n];
    }
}
