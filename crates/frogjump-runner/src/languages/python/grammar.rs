//! What Python's syntax tree means.

use tree_sitter::Node;

use crate::syntax::{Description, Grammar, Kind, NodeExt, Parameter, Roles};

pub(crate) const GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_python::LANGUAGE.into(),
    highlights: &[tree_sitter_python::HIGHLIGHTS_QUERY],
    describe,
    stand_ins: &[],
    prefixes: &[],
    has_overloads: false,
    filler: "0",
};

fn describe<'tree>(node: Node<'tree>, source: &str) -> Description<'tree> {
    let definition = node.field("definition").unwrap_or(node);
    let name = definition.field_text("name", source);
    match definition.kind() {
        "class_definition" => Kind::Class.around(name, definition.field("body")),
        "function_definition" => Kind::Function(parameters(definition, source)).named(name),
        "expression_statement" => match node.parts()[..] {
            [assignment] if assignment.field("right").is_some_and(|it| it.kind() == "lambda") => {
                let lambda = assignment.field("right").unwrap_or(assignment);
                Kind::Function(parameters(lambda, source))
                    .named(assignment.field_text("left", source))
            }
            _ => Kind::Statement.named(""),
        },
        // An import that names the solution is where it comes from, and not a trial run of it.
        "import_from_statement" => Kind::Group.named(""),
        _ => Kind::Statement.named(""),
    }
}

fn parameters(function: Node, source: &str) -> Vec<Parameter> {
    let parameter = |node: Node| {
        let name = node.descendants().into_iter().find(|part| part.kind() == "identifier")?;
        let is_optional =
            node.kind().ends_with("default_parameter") || node.text(source).starts_with('*');
        let type_name = node.field_text("type", source).into();
        Some(Parameter { name: name.text(source).into(), type_name, is_required: !is_optional })
    };
    let mut parameters = Vec::from_iter(function.parameters().into_iter().filter_map(parameter));
    if parameters.first().is_some_and(|first| ["self", "cls", "this"].contains(&&*first.name)) {
        parameters.remove(0);
    }
    parameters
}
