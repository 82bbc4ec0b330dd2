//! Finds the places in a function that every language's tracing needs.

use tree_sitter::{Node, Tree};

use crate::syntax::{Edits, Item, Kind, NodeExt, Role, Roles};
use crate::unit::Unit;

/// Each function or lambda, with its body.
pub(crate) fn functions(tree: &Tree) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let all = tree.root_node().descendants().into_iter().filter(|it| it.is(Role::Function));
    all.filter_map(|function| Some((function, function.field("body")?)))
}

/// Puts code at the start and at the end of a body. One that is only an expression gets braces.
pub(crate) fn enclose(body: Node, opening: &str, closing: &str, edits: &mut Edits) {
    match body.is(Role::Block) {
        true => edits.surround(body.start_byte() + 1..body.end_byte() - 1, opening, closing),
        false => {
            edits.surround(body.byte_range(), &format!("{{{opening}"), &format!("{closing}}}"))
        }
    }
}

/// What a body's `return`s give, without those of the functions inside it.
pub(crate) fn returned_values(node: Node) -> Vec<Node> {
    let mut values = Vec::from_iter(node.parts().pop().filter(|_| node.is(Role::Return)));
    if !node.is(Role::Function) {
        values.extend(node.parts().into_iter().flat_map(returned_values));
    }
    values
}

/// The variables of the solution's class and of the file, in which its table may be kept.
pub(crate) fn variables_around(unit: &Unit) -> impl Iterator<Item = &Item> {
    let is_name =
        |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let scopes = &unit.entry.scopes;
    let items = unit.outline.items.iter();
    items.filter(move |item| {
        item.kind == Kind::Declaration && scopes.starts_with(&item.scopes) && is_name(&item.name)
    })
}
