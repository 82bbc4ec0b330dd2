//! Adds calls to `tracer.hpp` to every function and named lambda.

use tree_sitter::Node;

use super::grammar::{GRAMMAR, declarators, declared_name};
use super::loop_macros;
use crate::syntax::{Edits, NodeExt, Outline, Role, Roles};
use crate::tracing::{Dialect, functions, returned_values, variables_around};
use crate::unit::{Detail, Unit};

const DIALECT: Dialect = Dialect {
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
    for (function, body) in functions(&tree).filter(|(_, body)| body.is(Role::Block)) {
        let Some((name, returns)) = name_and_result(function, source, detail) else { continue };
        let (line, is_bool) = (function.start_position().row + 1, returns == "bool");
        let given = parameters(function, source).into_iter().map(|name| name.text(source));
        let given = String::from_iter(given.flat_map(|name| [", ", name]));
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
            DIALECT.add_steps(function, "frogjump_call", source, &mut edits);
        }
        // A container or a pointer is not recorded, and may not survive being passed through.
        if !returns.contains(['<', '*', '&']) {
            for value in returned_values(body).iter().filter(|it| !it.is(Role::List)) {
                edits.surround(value.byte_range(), " (frogjump_call, (", "))");
            }
        }
    }
    edits.apply(source)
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
    let list = declarators(function).find(|it| it.field("parameters").is_some());
    let is_plain = |node: &Node| {
        node.kind().ends_with("parameter_declaration")
            && dimensions(*node) == 0
            && !node.text(source).contains("...")
    };
    let plain = list.into_iter().flat_map(Roles::parameters).filter(is_plain);
    plain.filter_map(|it| declarators(it).last()).filter(|name| name.is(Role::Name)).collect()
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
        // This leaves out names in brackets, as in `auto [stone, jump]`.
        let is_name = name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let table = for_tracer(name, dimensions(variable)).filter(|_| is_name)?;
        Some(format!(" frogjump::Watch frogjump_watch{id}{{frogjump_call, {table}}};"))
    };
    declaration.children_by_field_name("declarator", &mut cursor).filter_map(watch).collect()
}

/// A variable as the tracer takes it. An array comes with its sizes, which may be known only at run time.
fn for_tracer(name: &str, dimensions: usize) -> Option<String> {
    let length = |array: &str| format!("sizeof {array} / sizeof {array}[0]");
    let value = match dimensions {
        0 => name.into(),
        1 => format!("&{name}[0], {}", length(name)),
        2 => format!("&{name}[0][0], {}, {}", length(name), length(&format!("{name}[0]"))),
        _ => return None,
    };
    Some(format!("frogjump::variable(\"{name}\", {value})"))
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
        let arrays = variable.ancestors().take_while(|it| it.kind() == "array_declarator");
        Some(format!(".see({})", for_tracer(variable.text(source), arrays.count())?))
    };
    format!("{tracer}.look(\"{own}\"){};", String::from_iter(variables.iter().filter_map(see)))
}
