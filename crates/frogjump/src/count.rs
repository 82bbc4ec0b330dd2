//! Exact counts of any size.

use std::str::FromStr;
use std::{fmt, thread};

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRem};

/// A whole number of ways or routes. It displays in decimal, using every core if it is large.
///
/// ```
/// use frogjump::Count;
///
/// let ways = frogjump::leap::Leap::new(93).count()?;
/// assert_eq!(ways.to_string(), "19740274219868223167");
/// assert!(ways > Count::from(u64::MAX));
/// assert_eq!(ways.to_u64(), None);
/// # Ok::<(), frogjump::leap::LeapError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) UBig);

/// A text that is not a [`Count`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a count is a whole number from 0, written in digits")]
#[non_exhaustive]
pub struct ParseCountError;

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        (&self.0).try_into().ok()
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl FromStr for Count {
    type Err = ParseCountError;

    fn from_str(digits: &str) -> Result<Self, ParseCountError> {
        digits.parse().map(Self).map_err(|_| ParseCountError)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.bit_len() < WORTH_A_THREAD {
            return self.0.fmt(f);
        }
        let cores = thread::available_parallelism().map_or(1, usize::from);
        f.pad_integral(true, "", &decimal(&self.0, cores))
    }
}

/// Both terms must be reduced already.
#[inline(always)]
pub(crate) fn add_modulo(a: u64, b: u64, modulus: u64) -> u64 {
    let room = modulus - a;
    if b >= room { b - room } else { a + b }
}

/// The size in bits from which one big multiplication outweighs starting a thread.
pub(crate) const WORTH_A_THREAD: usize = 200_000;

/// Splits at a power of ten, and converts the two halves side by side.
fn decimal(number: &UBig, cores: usize) -> String {
    if cores < 2 || number.bit_len() < WORTH_A_THREAD {
        return number.to_string();
    }
    let low_digits = (number.bit_len() as f64 * std::f64::consts::LOG10_2 / 2.0) as usize;
    // 10^d is 5^d · 2^d, and dividing by 2^d is only a shift.
    let (low_bits, shifted) = number.clone().split_bits(low_digits);
    let (high, remainder) = shifted.div_rem(UBig::from(5_u8).pow(low_digits));
    let low = (remainder << low_digits) | low_bits;
    let (high, low) = join(|| decimal(&high, cores / 2), || decimal(&low, cores - cores / 2));
    high + &"0".repeat(low_digits - low.len()) + &low
}

/// Runs the two side by side.
pub(crate) fn join<T: Send>(
    first: impl FnOnce() -> T + Send,
    second: impl FnOnce() -> T,
) -> (T, T) {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        (first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), second)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_read_back() {
        assert_eq!("403".parse(), Ok(Count::from(403)));
        assert_eq!("-1".parse::<Count>(), Err(ParseCountError));
    }

    #[test]
    fn zeros_at_the_split_are_kept() {
        let round = UBig::from(10_u8).pow(150_000);
        for number in [&round - UBig::ONE, &round + UBig::from(7_u8), round] {
            assert_eq!(decimal(&number, 5), number.to_string());
        }
    }
}
