// verdict: wrong-answer; blames: lost; stones: 1010
class Solution {
    public boolean canCross(int[] stones) {
        Map<Integer, Set<Integer>> arrivals = new HashMap<>();
        for (int stone : stones) arrivals.put(stone, new HashSet<>());
        arrivals.get(0).add(0);
        for (int stone : stones)
            for (int k : arrivals.get(stone))
                for (int jump = Math.max(1, k - 1); jump <= Math.min(k + 1, 1000); jump++)
                    if (arrivals.containsKey(stone + jump)) arrivals.get(stone + jump).add(jump);
        return !arrivals.get(stones[stones.length - 1]).isEmpty();
    }
}
