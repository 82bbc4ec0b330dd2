//! What is said of a learner's code: the [`verdict`], the [`hint`], the run in a [`review`], and a whole
//! [`class`]. Each sentence is worded here once, for the terminal and the page alike.
//!
//! This crate runs no code. It is a part of the `frogjump` command, and its API may change at any time.

pub mod class;
pub mod hint;
pub mod replies;
pub mod review;
pub mod verdict;

#[cfg(test)]
mod tests {
    include!("../../frogjump-lesson/tests/shared/typescript.rs");

    #[test]
    fn the_typescript_of_the_replies_is_up_to_date() {
        let mut declarations = Declarations::default();
        declarations.visit::<crate::replies::CheckReply>();
        declarations.visit::<crate::replies::DebugReply>();
        declarations.visit::<crate::replies::HintReply>();
        declarations.visit::<crate::replies::JobStatus>();
        declarations.visit::<crate::review::Lines>();
        declarations
            .keep_in("generated-replies.d.ts", r#"import type { Page, Position } from "./types";"#);
    }
}
