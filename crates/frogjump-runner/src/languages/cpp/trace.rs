//! Adds calls to `tracer.hpp` to every function and named lambda.

use tree_sitter::Node;

use super::grammar::{GRAMMAR, declarators, declared_name};
use super::loop_macros;
use crate::syntax::{Edits, NodeExt, Outline};
use crate::tracing::{Dialect, Stepping, own_returns, variables_around};
use crate::unit::{Detail, Unit};

const DIALECT: Dialect = Dialect {
    is_function,
    enters_lambdas: false,
    may_omit_semicolons: false,
    declared,
    is_readable: |_, _, _, _| true,
    look,
};

pub(crate) fn instrument(unit: &Unit, detail: Detail) -> String {
    let source = &loop_macros::expand(&unit.text);
    let unit = &Unit { outline: Outline::new(&GRAMMAR, source), ..unit.clone() };
    let tree = GRAMMAR.parse(source);
    let mut edits = Edits::default();
    for function in tree.root_node().descendants().into_iter().filter(is_function) {
        let Some((name, returns)) = name_and_result(function, source, detail) else { continue };
        let Some(body) = function.field("body").filter(|body| body.kind() == "compound_statement")
        else {
            continue;
        };
        let (line, is_bool) = (function.start_position().row + 1, returns == "bool");
        let given: String = parameters(function, source)
            .into_iter()
            .map(|name| format!(", {}", name.text(source)))
            .collect();
        let mut opening =
            format!("frogjump::Call frogjump_call({line}, \"{name}\", {is_bool}{given});");
        if detail >= Detail::Tables {
            if name == unit.entry.name {
                // A class's members are visible all through it, but other variables only below their line.
                let around = variables_around(unit)
                    .filter(|it| !it.scopes.is_empty() || it.range.end < function.start_byte());
                let nodes = around.filter_map(|it| {
                    tree.root_node().descendant_for_byte_range(it.range.start, it.range.end)
                });
                opening.extend(nodes.map(|declaration| watches(declaration, source)));
            }
            // A `goto` may not jump over a declaration of ours.
            let jumps = |statement: &Node| {
                statement.descendants().iter().any(|it| it.kind() == "goto_statement")
            };
            let statements = body.parts().into_iter().take_while(|statement| !jumps(statement));
            for declaration in statements.filter(|it| it.kind() == "declaration" && !it.has_error())
            {
                edits.insert(declaration.end_byte(), watches(declaration, source));
            }
        }
        edits.insert(body.start_byte() + 1, opening);
        if detail == Detail::Steps {
            Stepping { dialect: &DIALECT, source, tracer: "frogjump_call", edits: &mut edits }
                .add_to(function, body);
        }
        // A container or a pointer is not recorded, and may not survive being passed through.
        if !returns.contains(['<', '*', '&']) {
            let values =
                own_returns(body, is_function).into_iter().filter_map(|it| it.parts().pop());
            for value in values.filter(|value| value.kind() != "initializer_list") {
                edits.insert(value.start_byte(), " (frogjump_call, (");
                edits.close(value.end_byte(), "))");
            }
        }
    }
    edits.apply(source)
}

fn is_function(node: &Node) -> bool {
    matches!(node.kind(), "function_definition" | "lambda_expression")
}

/// A function's name and the type of its result as written, unless it is not to be traced.
fn name_and_result<'a>(
    function: Node,
    source: &'a str,
    detail: Detail,
) -> Option<(&'a str, &'a str)> {
    let arrow = declarators(function)
        .flat_map(NodeExt::parts)
        .find(|it| it.kind() == "trailing_return_type");
    let after_arrow = arrow.map(|it| it.text(source).trim_start_matches(['-', '>', ' ']));
    if function.kind() == "lambda_expression" {
        let parent = function.parent().filter(|_| detail >= Detail::Lambdas)?;
        let name = match parent.kind() {
            "init_declarator" => declared_name(parent, source),
            "assignment_expression" => parent.field_text("left", source),
            _ => return None,
        };
        return Some((name, after_arrow.unwrap_or("")));
    }
    // Constructors have no type, and a loop that a macro writes can look like a function inside another.
    let (start, name) = (function.field("type")?.start_byte(), declarators(function).last()?);
    let is_constant = source[function.start_byte()..start].contains("conste");
    let is_plain = name.kind().ends_with("identifier")
        && !is_constant
        && declarators(function).any(|it| it.field("parameters").is_some());
    let returns = after_arrow.unwrap_or(source[start..name.start_byte()].trim());
    is_plain.then(|| (name.text(source).rsplit("::").next().unwrap_or_default(), returns))
}

/// The names of the parameters, apart from arrays, which cannot all be passed to a template.
fn parameters<'tree>(function: Node<'tree>, source: &str) -> Vec<Node<'tree>> {
    let list = declarators(function).find_map(|declarator| declarator.field("parameters"));
    let is_plain = |node: &Node| {
        node.kind().ends_with("parameter_declaration")
            && dimensions(*node) == 0
            && !node.text(source).contains("...")
    };
    let names = list
        .map(NodeExt::parts)
        .unwrap_or_default()
        .into_iter()
        .filter(is_plain)
        .filter_map(|it| declarators(it).last());
    names.filter(|name| name.kind() == "identifier").collect()
}

fn dimensions(node: Node) -> usize {
    declarators(node).chain([node]).filter(|it| it.kind() == "array_declarator").count()
}

/// Declarations that have each variable of `declaration` recorded as the function ends.
fn watches(declaration: Node, source: &str) -> String {
    let mut cursor = declaration.walk();
    let watch = |variable: Node| {
        let name = declarators(variable).last().unwrap_or(variable);
        let (id, name) = (name.start_byte(), name.text(source));
        let table = as_arguments(name, dimensions(variable))?;
        // This leaves out names in brackets, as in `auto [stone, jump]`.
        let is_name = name.chars().all(|c| c.is_alphanumeric() || c == '_');
        is_name.then(|| {
            format!(
                " auto frogjump_watch{id} = frogjump::watch(frogjump_call, \"{name}\", {table});"
            )
        })
    };
    declaration.children_by_field_name("declarator", &mut cursor).filter_map(watch).collect()
}

/// A variable as the tracer takes it. An array comes with its sizes, which may be known only at run time.
fn as_arguments(name: &str, dimensions: usize) -> Option<String> {
    match dimensions {
        0 => Some(name.into()),
        1 => Some(format!("&{name}[0], sizeof {name} / sizeof {name}[0]")),
        2 => Some(format!(
            "&{name}[0][0], sizeof {name} / sizeof {name}[0], sizeof {name}[0] / sizeof {name}[0][0]"
        )),
        _ => None,
    }
}

fn declared<'tree>(node: Node<'tree>, source: &str) -> Vec<Node<'tree>> {
    let mut cursor = node.walk();
    let variables: Vec<Node> = match node.kind() {
        "function_definition" | "lambda_expression" => parameters(node, source),
        "for_statement" => {
            return node.field("initializer").map_or(Vec::new(), |it| declared(it, source));
        }
        "declaration" | "field_declaration" | "for_range_loop" if !node.has_error() => {
            node.children_by_field_name("declarator", &mut cursor).collect()
        }
        _ => Vec::new(),
    };
    let is_local_number = node.kind() == "declaration"
        && node.parent().is_some_and(|it| it.kind() != "translation_unit")
        && node
            .field("type")
            .is_some_and(|it| matches!(it.kind(), "primitive_type" | "sized_type_specifier"));
    let names = |variable: Node<'tree>| {
        let is_unset = is_local_number && variable.kind() == "identifier";
        // A constant of a class may have no address, and a pointer's target no known size.
        let is_unreadable = node.kind() == "field_declaration"
            && node.text(source).contains("const")
            || declarators(variable)
                .chain([variable])
                .any(|it| matches!(it.kind(), "function_declarator" | "pointer_declarator"));
        match declarators(variable).last().unwrap_or(variable) {
            _ if is_unset || is_unreadable => Vec::new(),
            list if list.kind() == "structured_binding_declarator" => list.parts(),
            name => vec![name],
        }
    };
    variables
        .into_iter()
        .flat_map(names)
        .filter(|it| matches!(it.kind(), "identifier" | "field_identifier"))
        .collect()
}

fn look(tracer: &str, own: &str, variables: &[Node], source: &str) -> String {
    let see = |variable: &Node| {
        let outward = std::iter::successors(variable.parent(), Node::parent);
        let dimensions = outward.take_while(|it| it.kind() == "array_declarator").count();
        let name = variable.text(source);
        Some(format!(".see(\"{name}\", {})", as_arguments(name, dimensions)?))
    };
    format!("{tracer}.look(\"{own}\"){};", String::from_iter(variables.iter().filter_map(see)))
}
