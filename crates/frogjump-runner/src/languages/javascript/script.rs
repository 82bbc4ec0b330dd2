//! Rewrites a JavaScript file as the body of a function, whichever kind of module it is.
//!
//! The harness gives that function `require`, `module` and `frogjump`, our own helpers.

use tree_sitter::Node;

use super::grammar::GRAMMAR;
use crate::syntax::{Edits, NodeExt, Role, Roles};

pub(crate) fn as_function_body(source: &str) -> String {
    let tree = GRAMMAR.parse(source);
    let mut edits = Edits::default();
    for statement in tree.root_node().parts() {
        match statement.kind() {
            "hash_bang_line" => edits.remove(statement.byte_range()),
            "import_statement" => edits.replace(statement.byte_range(), import(statement, source)),
            "export_statement" => unexport(statement, source, &mut edits),
            _ if may_fail(statement) && !tree.root_node().has_error() => {
                guard(statement, &mut edits)
            }
            _ => {}
        }
    }
    for node in tree.root_node().descendants() {
        if node.kind() == "meta_property" && node.text(source) == "import.meta" {
            edits.replace(node.byte_range(), "frogjump.meta");
        }
    }
    edits.apply(source)
}

/// An `import` statement as a call. If it fails, its names are left undefined.
fn import(statement: Node, source: &str) -> String {
    let (mut names, mut whole) = (Vec::new(), "frogjumpModule");
    let clause = statement.parts().into_iter().find(|part| part.kind() == "import_clause");
    for part in clause.map(NodeExt::parts).unwrap_or_default() {
        match part.kind() {
            "identifier" => names.push(format!("default: {}", part.text(source))),
            "namespace_import" => {
                whole = part.parts().first().map_or(whole, |name| name.text(source))
            }
            _ => names.extend(part.parts().into_iter().map(|specifier| {
                let name = specifier.field_text("name", source);
                let alias = specifier.field("alias").map_or(name, |alias| alias.text(source));
                format!("{name}: {alias}")
            })),
        }
    }
    let (module, names) = (statement.field_text("source", source), names.join(", "));
    format!(
        "try {{ var {whole} = await frogjump.load({module}), {{ {names} }} = {whole}; }}{CATCH}"
    )
}

const CATCH: &str = " catch (error) { frogjump.failed(error); }";

fn unexport(statement: Node, source: &str, edits: &mut Edits) {
    let start = statement.start_byte();
    if let Some(declaration) = statement.field("declaration") {
        let is_default = source[start..declaration.start_byte()].contains("default");
        edits.remove(start..declaration.start_byte());
        if is_default {
            let name = declaration.field_text("name", source);
            edits.insert(statement.end_byte(), format!(";module.exports = {name};"));
        }
    } else if let Some(value) = statement.field("value") {
        edits.replace(start..value.start_byte(), "module.exports = (");
        edits.insert(value.end_byte(), ");");
    } else {
        edits.remove(statement.byte_range());
    }
}

/// Whether a top-level statement runs code that could fail, as reading input or a file does.
fn may_fail(node: Node) -> bool {
    match (node.role(), node.kind()) {
        (Role::Call | Role::Member | Role::Subscript, _) => true,
        (_, "throw_statement" | "array_pattern" | "object_pattern") => true,
        (Role::Function, _) | (_, "class" | "class_declaration") => false,
        _ => node.parts().into_iter().any(may_fail),
    }
}

/// Lets the file go on loading if `statement` fails. Only a `var` can be seen from outside a `try`.
fn guard(statement: Node, edits: &mut Edits) {
    edits.insert(statement.start_byte(), ";try { ");
    if let ("lexical_declaration", Some(keyword)) = (statement.kind(), statement.field("kind")) {
        edits.replace(keyword.byte_range(), "var");
    }
    edits.insert(statement.end_byte(), format!(" }}{CATCH}"));
}
