//! Seeded draws. The range sampling is our own, so no dependency's update can change a river.

use std::ops::RangeInclusive;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Random numbers for building rivers: the same for a seed on every platform and in every release.
///
/// ```
/// use frogjump::jump::Dice;
///
/// let gap = Dice::new(7).roll(1..=6);
/// assert_eq!(gap, Dice::new(7).roll(1..=6));
/// ```
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Starts the sequence that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number within `range`, or its start if it is empty.
    pub fn roll(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (low, high) = range.into_inner();
        let sides = u128::from(high.saturating_sub(low)) + 1;
        low + ((u128::from(self.0.next_u64()) * sides) >> 64) as u64
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u64) -> bool {
        self.roll(0..=99) < percent
    }
}
