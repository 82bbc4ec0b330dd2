//! What Java's syntax tree means.

use tree_sitter::Node;

use crate::syntax::{Description, Grammar, Kind, NodeExt, Parameter, Roles};

pub(crate) const GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_java::LANGUAGE.into(),
    highlights: &[tree_sitter_java::HIGHLIGHTS_QUERY],
    describe,
    stand_ins: &[],
    prefixes: &[],
    has_overloads: true,
    filler: "",
};

fn describe<'tree>(node: Node<'tree>, source: &str) -> Description<'tree> {
    let name = node.field_text("name", source);
    match node.kind() {
        "class_declaration"
        | "interface_declaration"
        | "record_declaration"
        | "enum_declaration" => Kind::Class.around(name, node.field("body")),
        "method_declaration" if node.field("body").is_some() => {
            let parameters = parameters(node, source);
            match modifiers(node, source).contains("@Override") {
                true => Kind::Override(parameters).named(name),
                false => Kind::Function(parameters).named(name),
            }
        }
        "field_declaration" => Kind::Declaration
            .named(node.field("declarator").map_or("", |it| it.field_text("name", source))),
        _ => Kind::Statement.named(""),
    }
}

/// The words and annotations before a declaration, such as `public static`.
pub(super) fn modifiers<'a>(node: Node, source: &'a str) -> &'a str {
    node.parts()
        .into_iter()
        .find(|part| part.kind() == "modifiers")
        .map_or("", |it| it.text(source))
}

fn parameters(method: Node, source: &str) -> Vec<Parameter> {
    let parameter = |node: Node| Parameter {
        name: node.field_text("name", source).into(),
        type_name: [node.field_text("type", source), node.field_text("dimensions", source)]
            .concat(),
        is_required: true,
    };
    method.parameters().into_iter().map(parameter).collect()
}
