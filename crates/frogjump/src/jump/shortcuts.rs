//! Two quick checks that run before the sweep. Each may find no answer, but neither gives a wrong one.

use super::next_jumps;
use super::opening::Rest;
use super::river::last_within;

/// Whether some gap is wider than the fastest jump that the stones before it could build up to.
pub(super) fn has_hopeless_gap(stones: &[u64]) -> bool {
    // The frog gains at most 1 with each jump. So before a jump of k it needs k − 1 earlier jumps,
    // which cover a distance of at least 1 + 2 + … + (k − 1).
    let is_hopeless = |index: usize, gap: u64| {
        gap > index as u64 + 1 || gap * (gap - 1) / 2 > stones[index] - stones[0]
    };
    const STRIDE: usize = 32;
    (0..stones.len() - 1).step_by(STRIDE).any(|start| {
        let end = (start + STRIDE).min(stones.len() - 1);
        // Most gaps are harmless, so a stride of them is first tested as if it were one wide gap.
        let water = stones[end] - stones[start] - (end - start) as u64;
        is_hopeless(start, water + 1)
            && (start..end).any(|index| is_hopeless(index, stones[index + 1] - stones[index]))
    })
}

/// Looks for a route depth first, longest jump first. It remembers no states, so it gives up after a
/// few dead ends, which keeps it to O(n). Returns the indexes of the route's stones.
pub(super) fn probe(Rest { stones, arrival }: Rest) -> Option<Vec<u32>> {
    let goal = stones[stones.len() - 1];
    let mut dead_ends_left = DEAD_ENDS_PER_ROOT * stones.len().isqrt();
    let mut path = vec![0];
    // The frog came to stone `from` by a jump of `last`, and considers jumping to stone `candidate`.
    let (mut from, mut last) = (0, arrival);
    let mut candidate = last_within(stones, 0, *next_jumps(arrival).end());
    while from + 1 < stones.len() {
        let jump = stones[candidate] - stones[from];
        if jump < *next_jumps(last).start() {
            // No jump is left to try from here. Step back, and try the next shorter jump from there.
            dead_ends_left = dead_ends_left.checked_sub(1)?;
            candidate = (path.pop()? as usize).checked_sub(1)?;
            from = *path.last()? as usize;
            last = path
                .iter()
                .nth_back(1)
                .map_or(arrival, |&before| stones[from] - stones[before as usize]);
        } else if could_stop_after(goal - stones[candidate], jump) {
            path.push(candidate as u32);
            (from, last) = (candidate, jump);
            candidate = last_within(stones, from, *next_jumps(last).end());
        } else {
            candidate -= 1;
        }
    }
    Some(path)
}

/// The probe may meet this many times √n dead ends, since an easy river takes about √n jumps.
const DEAD_ENDS_PER_ROOT: usize = 2;

/// Whether a frog at this speed could cover exactly `distance` if there were no water. Without this
/// the probe would race past the goal, and spend its dead ends on the last few jumps.
fn could_stop_after(distance: u64, speed: u64) -> bool {
    if distance >= speed * speed / 2 {
        return true;
    }
    // In m jumps it covers m·speed, give or take up to 1 + 2 + … + m.
    let fewer = distance / speed;
    let slack = |jumps: u64| jumps * (jumps + 1) / 2;
    distance - fewer * speed <= slack(fewer) || (fewer + 1) * speed - distance <= slack(fewer + 1)
}

/// A shortcut that never found anything would leave every answer right, so these test that they do.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::jump::Family;

    fn from_gaps(gaps: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let mut stones = vec![1_000];
        gaps.into_iter().for_each(|gap| stones.push(stones[stones.len() - 1] + gap));
        stones
    }

    #[test]
    fn a_gap_is_hopeless_from_one_past_the_top_speed() {
        for top in 1..100 {
            let ramp = Vec::from_iter(1..top);
            let solid = vec![1; ramp.iter().sum::<u64>() as usize];
            for run_up in [ramp, solid] {
                let river = |gap| from_gaps([&run_up[..], &[gap], &[1; 40]].concat());
                assert!(!has_hopeless_gap(&river(top)) && has_hopeless_gap(&river(top + 1)));
            }
        }
    }

    #[test]
    fn the_probe_crosses_easy_rivers_and_gives_up_on_a_hard_one() {
        let is_found = |name: &str, stones| {
            probe(Rest::whole(Family::named(name).unwrap().river(stones, 0).unwrap().stones()))
                .is_some()
        };
        assert!((1..300).all(|stones| is_found("solid", stones) && is_found("ramp", stones)));
        assert!(!is_found("needle", 2_000));
        // The longest jumps lead to 6, from which 8 is the only way on, and a dead end.
        let path = probe(Rest::whole(&[0, 1, 3, 5, 6, 8, 12, 17])).unwrap();
        assert_eq!(path, [0, 1, 2, 3, 5, 6, 7]);
    }

    #[test]
    fn stopping_distances_are_exact() {
        let mut can_stop = vec![[true; 200]];
        for distance in 1..150_u64 {
            can_stop.push(std::array::from_fn(|speed| {
                next_jumps(speed as u64).any(|jump| {
                    jump <= distance && can_stop[(distance - jump) as usize][jump as usize]
                })
            }));
            for speed in 1..30 {
                let expected = can_stop[distance as usize][speed as usize];
                assert_eq!(could_stop_after(distance, speed), expected, "{distance} {speed}");
            }
        }
    }
}
