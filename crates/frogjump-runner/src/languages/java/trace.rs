//! Adds calls to `Tracer.java` to every method and named lambda.

use tree_sitter::Node;

use super::grammar::{GRAMMAR, modifiers};
use crate::syntax::{Edits, NodeExt, Role, Roles};
use crate::tracing::{Dialect, enclose, functions, returned_values};
use crate::unit::{Detail, Unit};

const RESULT_TYPES: [&str; 6] = ["boolean", "int", "long", "Boolean", "Integer", "Long"];
/// Collections call these, and the learner's search does not.
const UNTRACED: [&str; 5] = ["hashCode", "equals", "compareTo", "compare", "toString"];

const DIALECT: Dialect = Dialect {
    enters_lambdas: true,
    may_omit_semicolons: false,
    declared,
    is_readable: |_, _, _, _| true,
    look,
};

pub(crate) fn instrument(unit: &Unit, detail: Detail) -> String {
    let source = &unit.text;
    let tree = GRAMMAR.parse(source);
    let mut edits = Edits::default();
    for (function, body) in functions(&tree) {
        let is_lambda = function.kind() == "lambda_expression";
        let name = name_of(function, source);
        if name.is_empty() || UNTRACED.contains(&name) || is_lambda && detail < Detail::Lambdas {
            continue;
        }
        // A lambda may not reuse the name of a variable around it.
        let call = format!("frogjumpCall{}", function.start_byte());
        let line = function.start_position().row + 1;
        let given = Vec::from_iter(parameters(function).map(|it| it.text(source))).join(", ");
        let mut opening = format!(
            "frogjump.Tracer {call} = new frogjump.Tracer({line}, \"{name}\", new Object[] {{{given}}}); try {{"
        );
        if detail >= Detail::Tables && name == unit.entry.name && body.is(Role::Block) {
            let class = unit.entry.scopes.last().map_or("Solution", |scope| &scope.name);
            let is_static = modifiers(function, source).contains("static");
            let owner = if is_static { &format!("{class}.class") } else { "this" };
            opening += &format!("{call}.watchFields({owner});");
        }
        enclose(body, &opening, &format!("}} finally {{ {call}.leave(); }}"), &mut edits);
        if detail >= Detail::Tables {
            watch_locals(body, &call, source, &mut edits);
        }
        if detail == Detail::Steps {
            DIALECT.add_steps(function, &call, source, &mut edits);
        }
        if !body.is(Role::Block) {
            edits.surround(body.byte_range(), &format!(" return {call}.returns("), ");");
        } else if is_lambda || RESULT_TYPES.contains(&function.field_text("type", source)) {
            for value in returned_values(body) {
                edits.surround(value.byte_range(), &format!(" {call}.returns("), ")");
            }
        }
    }
    edits.apply(source)
}

/// A method's own name, or that of the variable which holds a lambda.
fn name_of<'a>(function: Node, source: &'a str) -> &'a str {
    let target = match function.parent().map(|parent| (parent, parent.kind())) {
        Some((parent, "variable_declarator")) => parent.field_text("name", source),
        Some((parent, "assignment_expression")) => parent.field_text("left", source),
        _ => function.field_text("name", source),
    };
    // Of `this.go` and `go[0]`, the name is `go`.
    target.split('[').next().and_then(|path| path.rsplit('.').next()).unwrap_or_default().trim()
}

fn parameters(function: Node) -> impl Iterator<Item = Node> {
    let names = function.parameters().into_iter().map(|node| node.field("name").unwrap_or(node));
    names.filter(|name| name.is(Role::Name))
}

fn watch_locals(body: Node, call: &str, source: &str, edits: &mut Edits) {
    for local in body.parts().into_iter().filter(|it| it.kind() == "local_variable_declaration") {
        for name in declared(local, source).into_iter().map(|name| name.text(source)) {
            edits.insert(local.end_byte(), format!("{call}.watch(\"{name}\", {name});"));
        }
    }
}

fn declared<'tree>(node: Node<'tree>, _source: &str) -> Vec<Node<'tree>> {
    let variables = match node.kind() {
        "method_declaration" | "lambda_expression" => return parameters(node).collect(),
        "enhanced_for_statement" => vec![node],
        "for_statement" => node.field("init").map(NodeExt::parts).unwrap_or_default(),
        "local_variable_declaration" | "field_declaration" => node.parts(),
        _ => Vec::new(),
    };
    // Java does not let a local be read before it has a value.
    let has_value = |it: &Node| {
        it.field("value").is_some()
            || node.kind() == "field_declaration" && it.kind() == "variable_declarator"
    };
    variables.into_iter().filter(has_value).filter_map(|it| it.field("name")).collect()
}

fn look(tracer: &str, own: &str, variables: &[Node], source: &str) -> String {
    let see = |variable: &Node| format!(".see(\"{0}\", {0})", variable.text(source));
    format!("{tracer}.look(\"{own}\"){};", String::from_iter(variables.iter().map(see)))
}
