//! What Rust's syntax tree means.

use tree_sitter::Node;

use crate::syntax::{Description, Grammar, Kind, NodeExt, Parameter, Roles};

pub(crate) const GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_rust::LANGUAGE.into(),
    highlights: &[tree_sitter_rust::HIGHLIGHTS_QUERY],
    describe,
    stand_ins: &[],
    prefixes: &["attribute_item", "line_comment", "block_comment"],
    has_overloads: false,
    filler: "",
};

fn describe<'tree>(node: Node<'tree>, source: &str) -> Description<'tree> {
    let name = node.field_text("name", source);
    match node.kind() {
        "function_item" if node.ancestors().any(|outer| outer.field("trait").is_some()) => {
            Kind::Override(parameters(node, source)).named(name)
        }
        "function_item" => Kind::Function(parameters(node, source)).named(name),
        "impl_item" => {
            let owner = node.field_text("type", source).rsplit("::").next().unwrap_or_default();
            Kind::Extension.around(owner, node.field("body"))
        }
        "mod_item" => Kind::Module.around(name, node.field("body")),
        "struct_item" | "enum_item" | "type_item" | "const_item" | "static_item" => {
            Kind::Declaration.named(name)
        }
        // Two imports from one module may clash, so they are known by that module.
        "use_declaration" => Kind::Declaration
            .named(node.field("argument").map_or("", |it| it.field_text("path", source))),
        "attribute_item" => Kind::Group.named(""),
        _ => Kind::Statement.named(""),
    }
}

fn parameters(function: Node, source: &str) -> Vec<Parameter> {
    let parameter = |node: Node| Parameter {
        name: node.field_text("pattern", source).into(),
        type_name: node.field_text("type", source).into(),
        is_required: true,
    };
    function.parameters().into_iter().filter(|it| it.kind() == "parameter").map(parameter).collect()
}
