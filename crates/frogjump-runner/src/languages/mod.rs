//! The languages. Each has a folder with its grammar, its tracer, its harness, its bundle, and in `native.rs`
//! the way to build it with this machine's toolchain.

mod colours;
pub(crate) mod complaints;
pub(crate) mod cpp;
pub(crate) mod java;
pub(crate) mod javascript;
mod packing;
pub(crate) mod python;
pub(crate) mod rust;

use frogjump_terms::Language;
use tree_sitter::{Node, Tree};

use crate::syntax::Grammar;
use crate::unit::{Detail, Unit};
pub use colours::colours;
use packing::Packing;

pub(crate) fn grammar(language: Language) -> &'static Grammar {
    match language {
        Language::Python => &python::grammar::GRAMMAR,
        Language::Cpp => &cpp::grammar::GRAMMAR,
        Language::Java => &java::grammar::GRAMMAR,
        Language::Rust => &rust::grammar::GRAMMAR,
        Language::JavaScript => &javascript::grammar::GRAMMAR,
    }
}

/// The syntax tree of a text that was made from a file within the limits.
pub fn parse(language: Language, text: &str) -> Tree {
    grammar(language).parse(text)
}

/// The unit's text, with calls to the language's tracer added.
pub(crate) fn instrument(unit: &Unit, detail: Detail) -> String {
    match unit.language {
        // Python reports its own calls to the tracer.
        Language::Python => unit.text.clone(),
        Language::Cpp => cpp::trace::instrument(unit, detail),
        Language::Java => java::trace::instrument(unit, detail),
        Language::Rust => rust::trace::instrument(unit, detail),
        Language::JavaScript => javascript::trace::instrument(unit, detail),
    }
}

/// How to put many variants of the unit into one file. `root` is its syntax tree.
pub(crate) fn packing(unit: &Unit, root: Node) -> Packing {
    match unit.language {
        Language::Python => python::bundle::packing(),
        Language::Cpp => cpp::bundle::packing(unit, root),
        Language::Java => java::bundle::packing(unit, root),
        Language::Rust => rust::bundle::packing(),
        Language::JavaScript => javascript::bundle::packing(unit, root),
    }
}
