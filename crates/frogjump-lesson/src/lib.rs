//! What frogjump shows a learner: narration, pictures, cards, worksheets, model solutions and the page.
//!
//! The solving is done first, into an [`Ending`], a [`trace::Trace`] or a [`leap::Diagram`], and the
//! renderers only read those. The page gets its data from [`page::reply`].
//!
//! This crate touches no file, process, clock or thread. It is a part of the `frogjump` command,
//! and its API may change in any release. The hidden modules serve only `frogjump-report`.

pub mod crossing;
pub mod deck;
#[doc(hidden)]
pub mod drawing;
mod ending;
pub mod leap;
pub mod model;
pub mod page;
#[doc(hidden)]
pub mod player;
mod quiz;
pub mod screen;
pub mod starter;
#[doc(hidden)]
pub mod strip;
pub mod trace;
pub mod words;
pub mod worksheet;

pub use drawing::Frame;
pub use ending::Ending;
pub use frogjump_terms::Language;
