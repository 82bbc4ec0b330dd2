//! Puts calls to a tracer into a solution, and reads what the tracer writes.
//!
//! Each language's `trace.rs` adds the calls without moving any line. Its tracer writes these lines
//! to the file `trace`, and writes only `cut` in place of the calls past its limit:
//!
//! ```text
//! call LINE NAME ARGUMENT…
//! table NAME VALUE
//! return RESULT
//! line LINE
//! look OWN-VARIABLE…
//! see NAME [VALUE]
//! enough
//! ```
//!
//! The last four make the steps. A `look` is followed by a `see` for each variable, which has no
//! value if that is the one last written under its name. `enough` stands for the steps past the limit.
//!
//! A call with no other call around it is the solution's own function, and so begins a case.

mod changes;
mod literal;
mod places;
mod statements;
mod stepper;
mod trace_file;

pub(crate) use places::{enclose, functions, returned_values, variables_around};
pub(crate) use statements::Dialect;
pub(crate) use trace_file::read;
