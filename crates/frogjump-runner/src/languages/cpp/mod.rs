//! C++.

pub(super) mod bundle;
#[cfg(not(target_family = "wasm"))]
mod checks;
#[cfg(not(target_family = "wasm"))]
mod compiler;
#[cfg(not(target_family = "wasm"))]
mod features;
pub(crate) mod gaps;
pub(super) mod grammar;
mod loop_macros;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod native;
pub(crate) mod program;
pub(super) mod trace;
mod unhashed;
pub(crate) mod widths;
