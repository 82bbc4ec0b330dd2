//! What JavaScript's syntax tree means.

use tree_sitter::Node;

use crate::syntax::{DEFAULT_EXPORT, Description, Grammar, Kind, NodeExt, Parameter, Role, Roles};

pub(crate) const GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_javascript::LANGUAGE.into(),
    highlights: &[tree_sitter_javascript::HIGHLIGHT_QUERY],
    describe,
    stand_ins: &[],
    prefixes: &[],
    has_overloads: false,
    filler: "",
};

fn describe<'tree>(node: Node<'tree>, source: &str) -> Description<'tree> {
    let name = node.field_text("name", source);
    match (node.kind(), &node.parts()[..]) {
        ("export_statement", _) => match (node.field("declaration"), node.field("value")) {
            (Some(declaration), _) => describe(declaration, source),
            (_, Some(value)) => binding(DEFAULT_EXPORT, Some(value), source),
            _ => Kind::Statement.named(""),
        },
        ("class_declaration" | "function_declaration" | "method_definition", _) => {
            binding(name, Some(node), source)
        }
        ("field_definition", _) => {
            binding(node.field_text("property", source), node.field("value"), source)
        }
        ("pair", _) => binding(node.field_text("key", source), node.field("value"), source),
        ("variable_declaration" | "lexical_declaration", parts) => {
            // Of `var a = 1, f = function () {}`, it is the function that matters.
            let describe_part = |part: &Node<'tree>| {
                binding(part.field_text("name", source), part.field("value"), source)
            };
            let all = parts.iter().map(describe_part);
            all.min_by_key(|it| it.kind == Kind::Declaration).unwrap_or(Kind::Statement.named(""))
        }
        ("expression_statement", [assignment]) if assignment.kind() == "assignment_expression" => {
            let target = assignment.field_text("left", source).replace(".prototype.", ".");
            match binding(&target, assignment.field("right"), source) {
                Description { kind: Kind::Declaration, .. } => Kind::Statement.named(""),
                other => other,
            }
        }
        ("import_statement", _) => Kind::Declaration.named(""),
        _ => Kind::Statement.named(""),
    }
}

/// What `target` is, once it has been given `value`.
fn binding<'tree>(target: &str, value: Option<Node<'tree>>, source: &str) -> Description<'tree> {
    let Some(value) = value else { return Kind::Declaration.named(target) };
    let kind = match value.kind() {
        "class" | "class_declaration" => return Kind::Class.around(target, value.field("body")),
        "object" if value.parts().iter().any(is_method) => {
            return Kind::Class.around(target, Some(value));
        }
        "identifier" if target == DEFAULT_EXPORT => Kind::Function(vec![Parameter {
            name: "…".into(),
            type_name: String::new(),
            is_required: true,
        }]),
        _ if value.is(Role::Function) => Kind::Function(parameters(value, source)),
        _ => Kind::Declaration,
    };
    match target.rsplit_once('.').filter(|_| target != DEFAULT_EXPORT) {
        Some((owner, name)) => Description { owner: Some(owner.into()), ..kind.named(name) },
        None => kind.named(target),
    }
}

fn is_method(member: &Node) -> bool {
    member.field("value").unwrap_or(*member).is(Role::Function)
}

fn parameters(function: Node, source: &str) -> Vec<Parameter> {
    let parameter = |node: Node| Parameter {
        name: node.field("left").unwrap_or(node).text(source).into(),
        type_name: String::new(),
        is_required: !matches!(node.kind(), "assignment_pattern" | "rest_pattern"),
    };
    function.parameters().into_iter().map(parameter).collect()
}
