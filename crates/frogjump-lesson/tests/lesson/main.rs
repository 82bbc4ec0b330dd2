//! What a learner is shown, checked against the library.

mod page;
mod pictures;
mod worksheet;
