//! How the judge reaches a solution. The runner does it with processes, and tests with a closure.

use std::time::Duration;

use crate::{Error, Reply};

/// Code that is ready to answer inputs.
pub trait Solution {
    /// Starts a fresh copy, which answers `inputs` in order and has `time_limit` for each.
    fn start(
        &self,
        inputs: &[&[i64]],
        time_limit: Duration,
    ) -> Result<Box<dyn RunningCopy + '_>, Error>;

    /// Gives the copies that are running a moment to work.
    fn wait(&self) -> Result<(), Error>;

    /// The time since some fixed moment, by which the judge rations its own work. Where it can, it
    /// leaves out the time spent waiting for a processor.
    fn clock(&self) -> Duration;

    /// The time that each input usually gets.
    fn time_limit(&self) -> Duration;

    /// Whether it is a function that our own code calls. If not, it is the user's whole program,
    /// which may hold its answers back, and of which two copies may get in each other's way.
    fn is_function(&self) -> bool;
}

/// A running copy of a solution. Dropping it stops the copy.
pub trait RunningCopy {
    /// The reply to the next input, if it has come. Nothing follows a fault.
    fn next_reply(&mut self) -> Result<Option<Reply>, Error>;
}
