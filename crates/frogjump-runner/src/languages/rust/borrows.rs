//! Guesses where a Rust variable can be read without upsetting the borrow checker.
//!
//! A guess that is too careful only shows a change a little late. One that is too bold does not
//! compile, and the file is then traced without its steps.

use tree_sitter::Node;

use crate::syntax::{NodeExt, Roles};

/// Whether the variable that `name` declares can be read at the byte `at`.
pub(super) fn is_readable(name: Node, at: usize, in_view: &[Node], source: &str) -> bool {
    let is_lent_to = |other: &Node| *other != name && may_borrow(*other, name.text(source), source);
    !in_view.iter().any(is_lent_to) && !may_be_moved(name, at, source)
}

/// Whether the variable `borrower` was given a value that may hold `lender` mutably.
fn may_borrow(borrower: Node, lender: &str, source: &str) -> bool {
    // The value is that of the `let`, `for`, `if let` or `match` whose pattern holds the name.
    let outward = borrower.ancestors().take_while(|it| it.kind() != "block");
    let mut binders = outward.filter(|it| it.kind() != "match_arm");
    let Some(value) = binders.find_map(|it| it.field("value")) else { return false };
    let text = value.text(source);
    let is_mutable = text.starts_with("&mut")
        || ["_mut(", ".entry(", ".drain("].iter().any(|sign| text.contains(sign))
        || value.kind() == "closure_expression";
    is_mutable && value.descendants().iter().any(|node| node.text(source) == lender)
}

/// Whether the last mention of a variable before `at` may have given it away.
pub(super) fn may_be_moved(name: Node, at: usize, source: &str) -> bool {
    let is_reference =
        name.parent().is_some_and(|it| it.field_text("type", source).starts_with('&'));
    let function = name.ancestors().find(|it| it.kind() == "function_item");
    let Some(function) = function.filter(|_| !is_reference && name.kind() == "identifier") else {
        return false;
    };
    let is_mention = |node: &Node| {
        node.kind() == "identifier"
            && node.text(source) == name.text(source)
            && node.end_byte() <= at
    };
    let last = function.descendants().into_iter().rfind(is_mention);
    let Some((mention, user)) = last.and_then(|it| Some((it, it.parent()?))) else { return false };
    // In `let stones = stones.into_iter()…` and `k = next(k)`, the variable gets a new value.
    let is_renewed = mention.ancestors().any(|it| {
        let target = match it.kind() {
            "assignment_expression" => {
                it.field("left").filter(|left| left.text(source) == name.text(source))
            }
            _ => it.field("pattern").filter(|it| it.byte_range().contains(&name.start_byte())),
        };
        target.is_some()
            && (it.end_byte() <= at && it.kind() != "for_expression" || mention == name)
    });
    let is_given_away = match user.kind() {
        "field_expression" => ["into", "unwrap", "collect"]
            .iter()
            .any(|it| user.field_text("field", source).starts_with(it)),
        "index_expression"
        | "reference_expression"
        | "binary_expression"
        | "unary_expression"
        | "compound_assignment_expr"
        | "type_cast_expression"
        | "range_expression" => false,
        _ => true,
    };
    is_given_away && !is_renewed
}
