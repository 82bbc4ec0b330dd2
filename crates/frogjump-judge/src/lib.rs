//! Decides what to ask a solution, and what its answers mean. This crate serves the `frogjump`
//! command alone, and its API may change at any time.
//!
//! A [`Problem`] says what is asked and what is right. [`check`] puts the problem's suite to a
//! `Solution`, and shrinks the first case that fails. Nothing here touches a
//! file, a process, a clock or a thread: all of that is behind the `Solution` trait.

mod case;
mod description;
mod growth;
mod guidance;
mod inspection;
mod lists;
mod look_alike;
mod options;
mod other_puzzles;
mod own_cases;
mod probing;
mod problems;
mod questioning;
pub mod repeats;
mod rivers;
mod schedule;
mod shrink;
mod trial;
mod verdict;

pub use case::{Case, Input, signed};
pub use description::{Description, Model, Proof};
pub use growth::HIGHEST_SQUARE;
pub use guidance::{Examples, Facts, Idea, Traits, TrueTable, Witness};
pub use inspection::{
    Blame, BlameKind, Inspection, JumpNaming, Mapping, StoneNaming, TableComparison, WrongCell,
    probes,
};
pub use options::{Options, Stage};
pub use other_puzzles::{looks_like_heights, other_puzzle};
pub use own_cases::OwnCases;
pub use probing::QuickCases;
pub use problems::{
    CanCross, ClimbStairs, CountRoutes, FindRoute, Inputs, MinJumps, PROBLEMS, Problem,
    USUAL_PROBLEM,
};
pub use trial::{check, fails_again, first_failure};
pub use verdict::{Accepted, Diagnosis, Failure, Repeats, Smallness, Verdict};
