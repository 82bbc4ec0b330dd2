//! Rewrites JavaScript so that its calls need no stack. A browser's holds little over a thousand.
//!
//! The body of each function becomes a generator, which yields at each call. The site's
//! `worker/deep.js` runs those generators, and keeps the calls in progress in a list.
//!
//! ```text
//! (n) => f(n)
//! (...given) => { return D.run(function* (n) { return (D.result(D.call(f, undefined, n) && (yield))) }, …)/*deep*/}
//! ```

use tree_sitter::Node;

use super::grammar::GRAMMAR;
use crate::syntax::{Edits, NodeExt, Role, Roles};

/// Every line keeps its number. Whatever is not rewritten works as before, on the browser's stack.
pub(crate) fn with_calls_on_heap(source: &str) -> String {
    let tree = GRAMMAR.parse(source);
    let nodes = tree.root_node().descendants();
    let functions = Vec::from_iter(nodes.iter().copied().filter(|&it| can_yield(it, source)));
    let mut edits = Edits::default();
    for node in nodes {
        if functions.contains(&node) {
            make_generator(node, source, &mut edits);
        } else if node.is(Role::Call) && caller(node).is_some_and(|it| functions.contains(&it)) {
            yield_at(node, source, &mut edits);
        }
    }
    edits.apply(source)
}

/// Whether it is a function that makes calls, and that means the same inside a generator.
fn can_yield(function: Node, source: &str) -> bool {
    if !function.is(Role::Function) || function.has_error() {
        return false;
    }
    let is_special = |word| token(function, word).is_some();
    let inside = function.descendants();
    let needs_own_function = |node: &Node| match node.kind() {
        "super" | "meta_property" => true,
        "identifier" => function.kind() == "arrow_function" && node.text(source) == "arguments",
        _ => false,
    };
    !["async", "*", "get", "set"].into_iter().any(is_special)
        && function.field_text("name", source) != "constructor"
        && !inside.iter().any(needs_own_function)
        && inside.iter().any(|node| node.is(Role::Call))
}

/// The keyword or the sign among a node's own children.
fn token<'tree>(node: Node<'tree>, text: &str) -> Option<Node<'tree>> {
    node.children(&mut node.walk()).find(|child| child.kind() == text)
}

/// The function in whose body a call stands. A class's fields and a function's parameters are in none.
fn caller(call: Node) -> Option<Node> {
    let is_boundary = |node: &Node| {
        node.is(Role::Function) || ["class_body", "formal_parameters"].contains(&node.kind())
    };
    // The name of a method may be computed by a call too.
    let is_in_body =
        |node: &Node| node.field("body").is_some_and(|it| it.start_byte() <= call.start_byte());
    call.ancestors().find(is_boundary).filter(is_in_body)
}

fn make_generator(function: Node, source: &str, edits: &mut Edits) {
    let parameters = function.field("parameters").or(function.field("parameter"));
    let (Some(parameters), Some(body)) = (parameters, function.field("body")) else { return };
    let arrow = token(function, "=>");
    let sign = if arrow.is_some() { "=>" } else { "" };
    edits.insert(
        parameters.start_byte(),
        format!("(...frogjumpGiven) {sign} {{ return frogjumpDeep.run(function* "),
    );
    if parameters.kind() == "identifier" {
        edits.replace(parameters.byte_range(), format!("({})", parameters.text(source)));
    }
    // Before a constructor has called `super`, even naming `this` is an error.
    let owner = if function.text(source).contains("this") { "this" } else { "undefined" };
    edits.close(body.end_byte(), format!(", {owner}, frogjumpGiven)/*deep*/}}"));
    if let Some(arrow) = arrow {
        edits.remove(arrow.byte_range());
    }
    if body.kind() != "statement_block" {
        edits.surround(body.byte_range(), "{ return (", ") }");
    }
}

fn yield_at(call: Node, source: &str, edits: &mut Edits) {
    let arguments = call.field("arguments").filter(|it| it.kind() == "arguments");
    let (Some(callee), Some(arguments)) = (call.field("function"), arguments) else { return };
    let head = &source[call.start_byte()..arguments.start_byte()];
    let is_plain = matches!(callee.kind(), "identifier" | "member_expression" | "call_expression");
    if !is_plain || head.contains("?.") || head == "eval" {
        return;
    }
    edits.surround(call.byte_range(), " frogjumpDeep.result(frogjumpDeep.call(", " && (yield))");
    let mut owner = "undefined";
    if let Some(object) = callee.field("object") {
        edits.surround(object.byte_range(), "(frogjumpDeep.owner = ", ")");
        owner = "frogjumpDeep.owner";
    }
    edits.replace(arguments.start_byte()..arguments.start_byte() + 1, format!(", {owner}, "));
}
