//! Where a node stands. A rule uses these to say where its pattern applies.

use frogjump_runner::syntax::{NodeExt, Role, Roles, holds};
use tree_sitter::Node;

use super::{Code, is_statement};

/// The node around an expression, not counting brackets.
pub(crate) fn around(node: Node) -> Node {
    node.ancestors().find(|it| !it.is(Role::Parentheses)).unwrap_or(node)
}

/// The statement that consists of just this node.
pub(crate) fn as_statement(node: Node) -> Option<Node> {
    let wrappers = [node].into_iter().chain(node.ancestors()).take_while(|it| it.bare() == node);
    wrappers.filter(|&it| is_statement(it)).last()
}

pub(crate) fn is_exit(statement: Node) -> bool {
    matches!(statement.bare().role(), Role::Break | Role::Continue | Role::Return)
}

/// Whether it is a row, as `dp[i]` is in `dp[i][k]`.
pub(crate) fn is_indexed(node: Node) -> bool {
    around(node).base_and_index().is_some_and(|(base, _)| base.bare() == node)
}

/// Whether its value is read, as opposed to written.
pub(crate) fn is_read(_: &Code, node: Node) -> bool {
    let outer = around(node);
    let is_left = outer.is(Role::Assignment) && outer.parts().first() == Some(&node);
    !is_left && outer.kind() != "update_expression" && !is_indexed(node)
}

/// Whether it is read, and is no part of a longer sum.
pub(crate) fn is_whole_value(code: &Code, node: Node) -> bool {
    let outer = around(node);
    let is_part = matches!(outer.role(), Role::Unary | Role::Member)
        || ["+", "-"].contains(&code.operator(outer));
    is_read(code, node) && !is_part && !node.is(Role::Cast)
}

/// Whether it is a whole value that is handed on, to a function, a collection or a table.
pub(crate) fn is_passed_on(code: &Code, node: Node) -> bool {
    let outer = node.ancestors().find(|it| !matches!(it.role(), Role::Cast | Role::Parentheses));
    let takes_values = |it: Node| {
        matches!(it.role(), Role::Arguments | Role::List | Role::Subscript)
            || it.kind() == "subscript_argument_list"
    };
    is_whole_value(code, node) && outer.is_some_and(takes_values)
}

/// Whether it is the left side of a comparison, which is seldom the side that is off.
pub(crate) fn is_left_of_comparison(code: &Code, node: Node) -> bool {
    let is_comparison =
        is_compared(code, node) || ["==", "!="].contains(&code.operator(around(node)));
    is_comparison && node.is(Role::Name) && around(node).parts()[0] == node
}

/// Whether it is a whole value in the first line of a loop.
pub(crate) fn is_loop_bound(code: &Code, node: Node) -> bool {
    let body = node.enclosing_loop().and_then(|it| it.field("body"));
    let is_counter = around(node).is(Role::Binary) && around(node).parts().first() == Some(&node);
    is_whole_value(code, node) && !is_counter && body.is_some_and(|body| !holds(body, node))
}

/// Whether it says how many items a new list has.
pub(crate) fn is_size(code: &Code, node: Node) -> bool {
    let outer = around(node);
    let after_semicolon = code.source[..node.start_byte()].trim_end().ends_with(';');
    let makes_list = |maker: Node| {
        let is_comprehension = maker.parent().is_some_and(|it| it.kind() == "for_in_clause");
        maker.kind() == "init_declarator"
            || code.text(maker).contains("Array(")
            || ["vector", "resize", "assign", "bytearray"].contains(&code.called(maker))
            || code.called(maker) == "range" && is_comprehension
    };
    match outer.kind() {
        "dimensions_expr" | "array_declarator" | "new_declarator" | "parameter_declaration" => true,
        "token_tree" | "array_expression" => after_semicolon,
        "pair" => code.text(outer).starts_with("length"),
        _ if outer.is(Role::Arguments) => {
            outer.parent().is_some_and(makes_list) && holds(outer.parts()[0], node)
        }
        _ => code.operator(outer) == "*" && outer.parts().iter().any(|it| it.is(Role::List)),
    }
}

/// Whether it is a number so large that it may be a cap or a size.
pub(crate) fn is_cap(code: &Code, node: Node) -> bool {
    code.constant(node).is_some_and(|value| value >= 8)
}

/// Whether it is used as true or false.
pub(crate) fn is_tested(code: &Code, node: Node) -> bool {
    around(node).condition() == Some(node) || ["&&", "||"].contains(&code.operator(around(node)))
}

pub(crate) fn is_compared(code: &Code, node: Node) -> bool {
    ["<", "<=", ">", ">="].contains(&code.operator(around(node)))
}

pub(crate) fn is_returned(_: &Code, node: Node) -> bool {
    around(node).is(Role::Return)
}

pub(crate) fn is_a_statement(_: &Code, node: Node) -> bool {
    as_statement(node).is_some()
}

pub(crate) fn is_in_loop(_: &Code, node: Node) -> bool {
    node.enclosing_loop().is_some()
}

/// Whether it runs only in a branch or a loop of its function.
pub(crate) fn is_conditional(_: &Code, node: Node) -> bool {
    let mut outward = node.ancestors().take_while(|it| !it.is(Role::Function));
    outward.any(|it| matches!(it.role(), Role::If | Role::Loop))
}

/// Whether it is an assignment that may replace the result of an earlier one.
pub(crate) fn is_reassignment(code: &Code, node: Node) -> bool {
    let target = node.parts()[0];
    let declares =
        code.variables.named(code.text(target)).first().is_some_and(|it| it.node == target);
    !declares && is_a_statement(code, node) && (is_in_loop(code, node) || code.searches(node))
}
