//! Two dynamic-programming puzzles, solved fast and explained.
//!
//! [`jump`] is Frog Jump (LeetCode 403): can a frog cross a river of stones when each jump is
//! within 1 of the last?
//!
//! ```
//! let stones = [0, 1, 3, 5, 6, 8, 12, 17];
//! assert_eq!(frogjump::can_cross(&stones), Ok(true));
//! ```
//!
//! The library opens no file, socket or process.

pub mod jump;

pub use jump::can_cross;
