//! The rules: what a valid river is, and which jumps may follow which.

/// Stone positions: at least one, at most [`River::MAX_STONES`], strictly ascending.
///
/// ```
/// use frogjump::jump::River;
///
/// assert_eq!(River::new([5, 6, 8])?.last(), 8);
/// assert!(River::new([0, 3, 1]).is_err());
/// # Ok::<(), frogjump::jump::RiverError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct River {
    stones: Vec<u64>,
}

/// Why a list of numbers is not a [`River`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RiverError {
    /// The list is empty.
    #[error("there are no stones")]
    Empty,
    /// A position equals the one before it.
    #[error("{0} is repeated")]
    Repeated(u64),
    /// A position is less than the one before it.
    #[error("{position} comes after {previous}, but stones must ascend")]
    OutOfOrder {
        /// The position that is too small.
        position: u64,
        /// The one before it.
        previous: u64,
    },
    /// The list is longer than [`River::MAX_STONES`].
    #[error("a river may have at most 100,000,000 stones")]
    TooLong,
}

impl River {
    /// The most stones that a river may have.
    pub const MAX_STONES: usize = 100_000_000;

    /// Checks the positions, in O(n). To read them from text, see [`read`](super::read).
    pub fn new(stones: impl Into<Vec<u64>>) -> Result<Self, RiverError> {
        let stones = stones.into();
        check(&stones)?;
        Ok(Self { stones })
    }

    /// For a caller that has applied [`check_order`] to each pair as it went.
    pub(crate) fn from_ascending(stones: Vec<u64>) -> Result<Self, RiverError> {
        debug_assert!(stones.is_sorted_by(|a, b| a < b));
        check_length(stones.len())?;
        Ok(Self { stones })
    }

    /// The positions, ascending.
    pub fn stones(&self) -> &[u64] {
        &self.stones
    }

    /// Where the frog starts.
    pub fn first(&self) -> u64 {
        self.stones[0]
    }

    /// Where the frog must land.
    pub fn last(&self) -> u64 {
        self.stones[self.stones.len() - 1]
    }
}

pub(crate) fn check(stones: &[u64]) -> Result<(), RiverError> {
    check_length(stones.len())?;
    stones.windows(2).try_for_each(|pair| check_order(pair[0], pair[1]))
}

pub(crate) fn check_order(previous: u64, position: u64) -> Result<(), RiverError> {
    match position.cmp(&previous) {
        std::cmp::Ordering::Greater => Ok(()),
        std::cmp::Ordering::Equal => Err(RiverError::Repeated(position)),
        std::cmp::Ordering::Less => Err(RiverError::OutOfOrder { position, previous }),
    }
}

fn check_length(stones: usize) -> Result<(), RiverError> {
    match stones {
        0 => Err(RiverError::Empty),
        1..=River::MAX_STONES => Ok(()),
        _ => Err(RiverError::TooLong),
    }
}

/// The rule of the puzzle: the jumps that may follow a jump of `last`.
///
/// ```
/// use frogjump::jump::next_jumps;
///
/// assert_eq!(next_jumps(4), 3..=5);
/// assert_eq!(next_jumps(0), 1..=1);
/// ```
pub fn next_jumps(last: u64) -> std::ops::RangeInclusive<u64> {
    last.saturating_sub(1).max(1)..=last.saturating_add(1)
}
