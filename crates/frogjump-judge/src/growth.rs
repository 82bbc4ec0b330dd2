//! Measures how an accepted solution's time grows with the size of its input.

use std::time::Duration;

use frogjump_terms::Error;

use crate::case::signed;
use crate::questioning::Questioner;
use crate::rivers;

/// A shorter time is mostly noise.
const SHORTEST_TIME: Duration = Duration::from_micros(150);
/// A longer time is not down to caches or to collecting garbage. Such runs are repeated less.
const LONG_TIME: Duration = Duration::from_millis(150);
/// The known solutions grow as n² at most, and noise can lift that to about this power.
pub const HIGHEST_SQUARE: f64 = 2.25;
const REPEATS: usize = 3;

/// The power of the number of stones by which the time grows. The slowest case `took` so long.
///
/// It times three dead ends, each twice as long as the last. The slowest case itself would not do,
/// since the start of a hard river is often easy.
pub(crate) fn measure(questioner: Questioner, took: Duration) -> Result<Option<f64>, Error> {
    if took < 16 * SHORTEST_TIME
        || !questioner.solution.is_function()
        || !questioner.problem.takes_river()
    {
        return Ok(None);
    }
    let largest = if took > 10 * LONG_TIME { 1_000 } else { 2_000 };
    let part = |share: usize| {
        questioner.problem.case("dead end", signed(&rivers::dead_end(largest / share)))
    };
    let [Some(whole), Some(half), Some(quarter)] = [1, 2, 4].map(part) else { return Ok(None) };
    // The largest runs first, so that a just-in-time compiler is warm for the others.
    let repeats = if took > LONG_TIME { 2 } else { REPEATS };
    let replies = questioner.replies(&[&whole, &half, &quarter].repeat(repeats))?;
    let best = |which: usize| replies.iter().skip(which).step_by(3).map(|&(_, took)| took).min();
    let [Some(whole), Some(half), Some(quarter)] = [0, 1, 2].map(best) else { return Ok(None) };
    Ok(power(quarter, half, whole))
}

/// The power that fits the times of three sizes, each twice the last, if it stands clear of noise.
fn power(quarter: Duration, half: Duration, whole: Duration) -> Option<f64> {
    let lower = half.div_duration_f64(quarter).log2();
    let upper = whole.div_duration_f64(half).log2();
    let power = lower.midpoint(upper);
    // One step can be steep by chance, as when a table outgrows a cache. So a power above that of
    // the known solutions needs both steps, and a long time.
    let is_borne_out = power <= HIGHEST_SQUARE || (lower.min(upper) > 2.0 && whole >= LONG_TIME);
    (quarter >= SHORTEST_TIME && power > 0.5 && is_borne_out).then_some(power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steep_power_needs_both_steps_and_a_long_time() {
        let of = |times: [u64; 3]| {
            let [quarter, half, whole] = times.map(Duration::from_millis);
            power(quarter, half, whole)
        };
        assert_eq!(of([1, 4, 16]), Some(2.0));
        assert_eq!(of([1, 2, 8]), Some(1.5));
        assert_eq!(of([10, 80, 640]), Some(3.0));
        assert_eq!(of([1, 8, 64]), None);
        assert_eq!(of([10, 20, 640]), None);
        assert_eq!(of([1, 1, 1]), None);
    }
}
