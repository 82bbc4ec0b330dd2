// verdict: crash; stones: 2000; crashes on: 5
class Solution {
    public boolean canCross(int[] stones) {
        int[] copy = new int[2000];
        for (int i = 1; i <= stones.length; i++) copy[i] = stones[i - 1];
        return solve(stones);
    }

    boolean solve(int[] stones) {
        Map<Integer, Set<Integer>> arrivals = new HashMap<>();
        for (int stone : stones) arrivals.put(stone, new HashSet<>());
        arrivals.get(0).add(0);
        for (int stone : stones)
            for (int k : arrivals.get(stone))
                for (int jump = Math.max(1, k - 1); jump <= k + 1; jump++)
                    if (arrivals.containsKey(stone + jump)) arrivals.get(stone + jump).add(jump);
        return !arrivals.get(stones[stones.length - 1]).isEmpty();
    }
}
