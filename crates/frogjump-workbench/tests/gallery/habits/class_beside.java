// verdict: wrong-answer
class Solution {
    public boolean canCross(int[] stones) {
        return stones[1] == Rules.FIRST_JUMP;
    }
}
