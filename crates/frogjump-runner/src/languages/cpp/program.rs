//! Makes a C++ solution into a program, whichever host compiles it.

use frogjump_terms::{CompileError, Takes};

use super::grammar::GRAMMAR;
use super::unhashed;
use crate::languages::complaints::Complaints;
use crate::syntax::{Edits, NodeExt};
use crate::unit::Unit;

pub(crate) const COPY: &str = "solution.cpp";
pub(crate) const OUT_OF_MEMORY: &[&str] =
    &["bad_alloc", "exceeds maximum supported size", "out of memory"];
/// Parts of C++23 that solutions use, and that g++ before 14 or clang++ before 18 may lack.
pub(crate) const NEW_FEATURES: &[&str] = &[
    "this auto",
    "ranges::to<",
    "ranges::contains",
    "ranges::fold_",
    "views::zip",
    "views::enumerate",
    "views::pairwise",
    "views::adjacent",
    "std::format",
    "std::print",
];

/// What a compiler is given.
pub(crate) struct Texts<'a> {
    /// The solution alone.
    pub(crate) own: String,
    /// The solution with our call of it, and with the tracer if it is traced.
    pub(crate) whole: String,
    missing_headers: Vec<&'a str>,
}

impl<'a> Texts<'a> {
    pub(crate) fn new(unit: &'a Unit) -> Self {
        let (own, missing_headers) = without_missing_headers(unit);
        let mut whole =
            if unit.is_bundle() { unit.text.clone() } else { own.clone() + &call(unit) };
        if unit.is_traced() {
            whole.insert_str(0, concat!(include_str!("tracer.hpp"), "#line 1\n"));
        }
        Self { own, whole, missing_headers }
    }

    /// The compiler's complaints as the user is to see them.
    pub(crate) fn error(&self, complaints: &Complaints, unit: &Unit) -> CompileError {
        let mut error =
            unhashed::explain(&complaints.first(), unit).unwrap_or_else(|| complaints.for_user());
        for header in &self.missing_headers {
            error.message +=
                &format!("\nThe header {header} is not beside the file, so it was left out.");
        }
        error
    }
}

/// Removes the `#include "…"` lines whose headers are missing. Those are mostly an editor's or a
/// debugging aid, which the solution does not need. Returns their names too.
fn without_missing_headers(unit: &Unit) -> (String, Vec<&str>) {
    let source = &unit.text;
    let tree = GRAMMAR.parse(source);
    let mut edits = Edits::default();
    let mut missing = Vec::new();
    for include in
        tree.root_node().descendants().into_iter().filter(|node| node.kind() == "preproc_include")
    {
        let quoted = include.field_text("path", source);
        let name = quoted.trim_matches('"');
        let is_standard = !name.contains('.') || name.starts_with("bits/");
        if quoted.starts_with('"') && !is_standard && !unit.folder().join(name).is_file() {
            edits.remove(include.byte_range());
            missing.push(name);
        }
    }
    (edits.apply(source), missing)
}

/// The function through which the harness calls the solution.
fn call(unit: &Unit) -> String {
    let path = unit.entry.path("::");
    let function = match path.rsplit_once("::").filter(|_| unit.entry.is_method()) {
        Some((class, method)) => format!("{class}().{method}"),
        None => format!("::{path}"),
    };
    let input = unit.signature.takes.name();
    let given = match unit.signature.takes {
        Takes::Number | Takes::List => "frogjump_given",
        Takes::ListAndNumber | Takes::LengthAndList => "frogjump_given, frogjump_second",
    };
    let declared = given.replace("frogjump_", "auto& frogjump_");
    format!(
        "\n\nvoid frogjump::solve(frogjump::Numbers& frogjump_input) {{ frogjump::call_with_{input}(frogjump_input, \
         []({declared}) -> decltype({function}({given})) {{ return {function}({given}); }}); }}\n"
    )
}
