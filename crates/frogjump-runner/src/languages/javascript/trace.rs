//! Adds calls to `tracer.mjs` to every named function.

use tree_sitter::Node;

use super::grammar::GRAMMAR;
use crate::syntax::{DEFAULT_EXPORT, Edits, NodeExt, Role, Roles};
use crate::tracing::{Dialect, enclose, functions, returned_values, variables_around};
use crate::unit::{Detail, Unit};

const DIALECT: Dialect = Dialect {
    enters_lambdas: true,
    may_omit_semicolons: true,
    declared,
    is_readable: |_, _, _, _| true,
    look,
};

pub(crate) fn instrument(unit: &Unit, detail: Detail) -> String {
    let source = &unit.text;
    let tree = GRAMMAR.parse(source);
    let mut edits = Edits::default();
    for (function, body) in functions(&tree) {
        let is_plain =
            !function.kind().contains("generator") && !function.text(source).starts_with("async");
        let Some(name) = name_of(function, source).filter(|_| is_plain) else { continue };
        let (line, given) = (function.start_position().row + 1, parameters(function, source));
        let mut opening =
            format!("const frogjumpCall = new frogjump.Call({line}, {name:?}, [{given}]);");
        if detail >= Detail::Tables && name == unit.entry.name {
            let globals = variables_around(unit).filter(|item| item.scopes.is_empty());
            opening.extend(globals.map(|item| item.name.as_str()).chain(["this"]).map(watch));
        }
        // Each local is watched from inside the `try`, which is where it can be seen.
        opening += "try {";
        if detail >= Detail::Tables {
            let locals = body.parts().into_iter().filter(|it| it.kind().ends_with("_declaration"));
            let names = locals.flat_map(NodeExt::parts).filter_map(|it| it.field("name"));
            opening.extend(names.filter(|it| it.is(Role::Name)).map(|it| watch(it.text(source))));
        }
        enclose(body, &opening, "} finally { frogjumpCall.leave(); }", &mut edits);
        if detail == Detail::Steps {
            DIALECT.add_steps(function, "frogjumpCall", source, &mut edits);
        }
        if !body.is(Role::Block) {
            edits.surround(body.byte_range(), " return frogjumpCall.returns(", ");");
        }
        for value in returned_values(body) {
            edits.surround(value.byte_range(), " frogjumpCall.returns((", "))");
        }
    }
    edits.apply(source)
}

fn watch(name: &str) -> String {
    format!("frogjumpCall.watch({name:?}, () => {name});")
}

/// The name that the function is given or, failing that, its own.
fn name_of<'a>(function: Node, source: &'a str) -> Option<&'a str> {
    let parent = function.parent()?;
    let target = match parent.kind() {
        "variable_declarator" => parent.field_text("name", source),
        "assignment_expression" => parent.field_text("left", source),
        "pair" => parent.field_text("key", source),
        "field_definition" => parent.field_text("property", source),
        "export_statement" if function.field("name").is_none() => DEFAULT_EXPORT,
        _ => function.field("name")?.text(source),
    };
    let name = if target == DEFAULT_EXPORT { target } else { target.rsplit('.').next()? };
    (name != "constructor" && !name.contains(char::is_whitespace)).then_some(name)
}

fn parameters(function: Node, source: &str) -> String {
    let names = function.parameters().into_iter().map(|it| it.field("left").unwrap_or(it));
    Vec::from_iter(names.filter(|it| it.is(Role::Name)).map(|name| name.text(source))).join(", ")
}

fn declared<'tree>(node: Node<'tree>, _source: &str) -> Vec<Node<'tree>> {
    let variables = |declaration: Node<'tree>| {
        let is_data = |it: &Node| {
            it.kind() == "variable_declarator"
                && it.field("value").is_none_or(|value| !value.is(Role::Function))
        };
        declaration.parts().into_iter().filter(is_data).filter_map(|it| it.field("name")).collect()
    };
    let patterns: Vec<Node> = match node.kind() {
        _ if node.is(Role::Function) => node.parameters(),
        "for_in_statement" => node.field("left").into_iter().collect(),
        "for_statement" => node.field("initializer").map(variables).unwrap_or_default(),
        "lexical_declaration" | "variable_declaration" => variables(node),
        _ => Vec::new(),
    };
    let is_name =
        |it: &Node| matches!(it.kind(), "identifier" | "shorthand_property_identifier_pattern");
    patterns.into_iter().flat_map(NodeExt::descendants).filter(is_name).collect()
}

fn look(tracer: &str, own: &str, variables: &[Node], source: &str) -> String {
    let getter = |variable: &Node| format!("[{0:?}, () => {0}],", variable.text(source));
    format!("{tracer}.look({own:?}, [{}]);", String::from_iter(variables.iter().map(getter)))
}
