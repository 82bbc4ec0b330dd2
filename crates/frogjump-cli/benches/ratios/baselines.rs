//! The usual solutions, written as a careful Rust programmer would write them.

use std::collections::{HashMap, HashSet};
use std::mem;

use frogjump::jump::next_jumps;

pub(crate) type Decider = fn(&[u64]) -> bool;

/// The verdict and the number of states, by a hash set of arrivals for each stone.
pub(crate) fn map_of_sets(stones: &[u64]) -> (bool, u64) {
    let mut arrivals: HashMap<u64, HashSet<u64>> =
        stones.iter().map(|&stone| (stone, HashSet::new())).collect();
    arrivals.insert(stones[0], HashSet::from([0]));
    let (mut crossable, mut states) = (false, 0);
    for stone in stones {
        let here = arrivals.remove(stone).unwrap_or_default();
        (crossable, states) = (!here.is_empty(), states + here.len() as u64);
        for jump in here.into_iter().flat_map(next_jumps) {
            if let Some(there) = arrivals.get_mut(&(stone + jump)) {
                there.insert(jump);
            }
        }
    }
    (crossable, states)
}

/// The same without hashing: each stone's arrivals are a sorted list, merged against the stones ahead.
pub(crate) fn sorted_lists(stones: &[u64]) -> (bool, u64) {
    let mut arrivals: Vec<Vec<u32>> = vec![Vec::new(); stones.len()];
    arrivals[0].push(0);
    let (mut crossable, mut states) = (false, 0);
    for (index, &stone) in stones.iter().enumerate() {
        let here = mem::take(&mut arrivals[index]);
        (crossable, states) = (!here.is_empty(), states + here.len() as u64);
        let (mut target, mut untried) = (index, 1);
        // Nearer stones push later, so a list descends.
        for &last in here.iter().rev() {
            for jump in untried.max(last.saturating_sub(1))..last + 2 {
                if seek(stones, &mut target, stone + u64::from(jump)) {
                    arrivals[target].push(jump);
                }
            }
            untried = last + 2;
        }
    }
    (crossable, states)
}

/// Sorted lists with a value for each state. Returns that of all routes, if there are any.
pub(crate) fn valued_lists<V: Copy>(
    stones: &[u64],
    start: V,
    either: impl Fn(V, V) -> V,
    jumped: impl Fn(V) -> V,
) -> Option<V> {
    let mut arrivals: Vec<Vec<(u32, V)>> = vec![Vec::new(); stones.len()];
    arrivals[0].push((0, start));
    for (index, &stone) in stones[..stones.len() - 1].iter().enumerate() {
        let mut here = mem::take(&mut arrivals[index]);
        here.reverse();
        let (mut target, mut untried) = (index, 1);
        for (at, &(last, value)) in here.iter().enumerate() {
            for jump in untried.max(last.saturating_sub(1))..last + 2 {
                if seek(stones, &mut target, stone + u64::from(jump)) {
                    let others = here[at + 1..].iter().take_while(|other| other.0 <= jump + 1);
                    let value = others.fold(value, |all, other| either(all, other.1));
                    arrivals[target].push((jump, jumped(value)));
                }
            }
            untried = last + 2;
        }
    }
    arrivals[stones.len() - 1].iter().map(|arrival| arrival.1).reduce(either)
}

/// How many squares of 64 positions by 64 jumps hold a state, on a river with no wide gaps.
pub(crate) fn live_tiles(stones: &[u64]) -> usize {
    let mut water = vec![u64::MAX; stones[stones.len() - 1] as usize / 64 + 1];
    stones.iter().for_each(|&stone| water[stone as usize / 64] ^= 1 << (stone % 64));
    // `rows[block][jump]` holds the positions that the jump lands on.
    let (mut rows, mut tiles) = (vec![Vec::<u64>::new(); water.len()], 0);
    rows[0].push(1);
    for block in 0..water.len() {
        let mut last_jump = rows[block].len();
        loop {
            let before = rows[block].clone();
            for jump in 1..=last_jump {
                let leaving = before.iter().skip(jump - 1).take(3).fold(0, |all, row| all | row);
                let wide = u128::from(leaving) << (jump % 64);
                for (to, word) in
                    (block + jump / 64..water.len()).zip([wide as u64, (wide >> 64) as u64])
                {
                    if word & !water[to] != 0 {
                        let length = rows[to].len().max(jump + 1);
                        rows[to].resize(length, 0);
                        rows[to][jump] |= word & !water[to];
                    }
                }
            }
            if rows[block] == before {
                break;
            }
            last_jump = rows[block].len().min(65);
        }
        tiles += mem::take(&mut rows[block])
            .chunks(64)
            .filter(|band| band.iter().any(|&row| row != 0))
            .count();
    }
    tiles
}

/// Moves `index` on to the first stone at or past `position`, and tells whether it is there.
#[inline]
fn seek(stones: &[u64], index: &mut usize, position: u64) -> bool {
    let is_short = |index: usize| stones.get(index).is_some_and(|&stone| stone < position);
    if is_short(*index + 8) {
        let ahead =
            &stones[*index..stones.len().min(*index + (position - stones[*index]) as usize)];
        *index += ahead.partition_point(|&stone| stone < position);
    }
    while is_short(*index) {
        *index += 1;
    }
    stones.get(*index) == Some(&position)
}

/// Depth first with a set of the states seen, longest jump first.
pub(crate) fn memoised_dfs(stones: &[u64]) -> bool {
    let river: HashSet<u64> = stones.iter().copied().collect();
    let (mut seen, mut stack) = (HashSet::new(), vec![(stones[0], 0)]);
    while let Some((stone, last)) = stack.pop() {
        if stones.last() == Some(&stone) {
            return true;
        }
        let landings = next_jumps(last).map(|jump| (stone + jump, jump));
        stack.extend(landings.filter(|&state| river.contains(&state.0) && seen.insert(state)));
    }
    false
}

/// `table[i][k]`: stone i can be reached by a jump of k. Each stone scans back while a jump could fit.
pub(crate) fn table(stones: &[u64]) -> bool {
    let n = stones.len();
    let mut table: Vec<Vec<bool>> = (0..n).map(|_| vec![false; n + 2]).collect();
    table[0][0] = true;
    for to in 1..n {
        for from in (0..to).rev() {
            let jump = (stones[to] - stones[from]) as usize;
            if jump > from + 1 {
                break;
            }
            table[to][jump] = table[from][jump - 1..=jump + 1].contains(&true);
        }
    }
    table[n - 1].contains(&true)
}
