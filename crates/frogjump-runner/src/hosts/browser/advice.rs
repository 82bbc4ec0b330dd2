//! What to tell someone whose code the page cannot judge. They may have nothing but the page.

use std::fmt::Display;

use frogjump_terms::{Error, Language};

/// The error for code that may be right, though it cannot run here.
pub(super) fn no_verdict(why: impl Display) -> Error {
    Error::Unavailable(format!(
        "no verdict: {why}\nThat may be no mistake. To find out, submit the code on LeetCode."
    ))
}

/// The error for a language that the page cannot run.
pub(super) fn not_judged(language: Language) -> Error {
    let title = language.title();
    Error::Unavailable(format!("{title} cannot run here yet: {}", instead_of(language)))
}

/// Why a language cannot run here, and what its user can do.
pub(super) fn instead_of(language: Language) -> String {
    let title = language.title();
    format!(
        "this page has no compiler for it\n\
         It judges C++, Python and JavaScript, so you can write the same idea in one of those.\n\
         In {title} you can reveal the model solution, and step through it under Frog Jump.\n\
         To test your own {title}, submit it on LeetCode, where Frog Jump is problem 403. \
         If it fails there, load that river under Frog Jump to watch it solved."
    )
}
