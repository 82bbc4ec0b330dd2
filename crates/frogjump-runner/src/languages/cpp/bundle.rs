//! In C++, each variant is a namespace.

use frogjump_terms::Takes;
use tree_sitter::Node;

use crate::languages::packing::Packing;
use crate::syntax::{Edits, NodeExt};
use crate::unit::Unit;

pub(crate) fn packing(unit: &Unit, root: Node) -> Packing {
    // The globals at the top are shared, since a table of 16 MB for each variant would not link.
    let is_global = |node: &Node| {
        node.field("body").is_none()
            && !node.text(&unit.text).contains("){")
            && !node.kind().contains("template")
            && node.field("type").is_none_or(|it| it.field("body").is_none())
    };
    let shared_end =
        root.parts().into_iter().take_while(is_global).last().map_or(0, |it| it.end_byte());
    let includes = unit.text.lines().filter_map(|line| line.trim().strip_prefix("#include"));
    let includes = includes.map(|header| {
        let header = header.split("//").next().unwrap_or(header);
        format!("#if __has_include({header})\n#include {header}\n#endif\n")
    });
    Packing {
        step: "frogjump::step()",
        common: Edits::default(),
        shared_end,
        head: format!(
            "{}{}{}",
            include_str!("variants.hpp"),
            String::from_iter(includes),
            without_directives(&unit.text[..shared_end])
        ),
        variant,
        tail,
        entry: "solve",
    }
}

/// An `#include` cannot stand in a namespace, and a `#pragma` would turn the optimiser on.
fn without_directives(text: &str) -> String {
    let is_kept =
        |line: &&str| !["#include", "#pragma"].iter().any(|it| line.trim().starts_with(it));
    text.lines().filter(is_kept).map(|line| format!("{line}\n")).collect()
}

fn variant(unit: &Unit, number: usize, text: &str) -> String {
    let path = unit.entry.path("::");
    let function = match path.rsplit_once("::").filter(|_| unit.entry.is_method()) {
        Some((class, method)) => format!("{class}().{method}"),
        None => path,
    };
    // A macro that this variant has changed must be put back for the next.
    let macros =
        unit.text.lines().filter(|line| line.starts_with("#define") && !line.ends_with('\\'));
    let macros = String::from_iter(macros.map(|line| format!("{line}\n")));
    let given = unit.entry.parameter.as_ref().map_or("vector<int>", |it| &it.type_name);
    let arguments = match unit.signature.takes {
        Takes::Number | Takes::List => "given",
        Takes::ListAndNumber => "given, other",
        Takes::LengthAndList => "other, given",
    };
    format!(
        "namespace frogjump{number} {{\n{}\
         auto frogjump_call(std::decay<{given}>::type& given, int other) {{ return {function}({arguments}); }}\n}}\n{macros}",
        without_directives(text)
    )
}

fn tail(unit: &Unit, count: usize) -> String {
    let calls =
        String::from_iter((0..count).map(|number| format!("frogjump{number}::frogjump_call, ")));
    let takes_list = unit.signature.takes != Takes::Number;
    let ends_in_number = unit.signature.takes == Takes::ListAndNumber;
    format!(
        "decltype(&frogjump0::frogjump_call) frogjump_calls[] = {{{calls}}};\n\
         void frogjump::solve(frogjump::Numbers& input) {{ frogjump::call_variant<{takes_list}>(input, {ends_in_number}, frogjump_calls); }}\n"
    )
}
