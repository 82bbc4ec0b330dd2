// verdict: memory-limit; stones: 2; only on: linux
impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let goal = stones[stones.len() - 1] as usize;
        let mut is_stone = vec![false; goal + 2002];
        stones.iter().for_each(|&stone| is_stone[stone as usize] = true);
        let (mut seen, mut stack) = (HashSet::new(), vec![(1, 1)]);
        while let Some((stone, k)) = stack.pop() {
            if k > 0 && is_stone[stone] && seen.insert((stone, k)) {
                stack.extend((k - 1..=k + 1).map(|jump| (stone + jump, jump)));
            }
        }
        seen.iter().any(|&(stone, _)| stone == goal)
    }
}
