//! Moves, adds and deletes whole statements.

use frogjump_runner::syntax::{NodeExt, Role, Roles};
use frogjump_terms::Language;
use tree_sitter::Node;

use super::each;
use crate::code::{
    Code, Sort, as_statement, body_of, is_exit, is_in_block, is_statement, statement_of,
};
use crate::patch::{Edit, Replacement};

/// Whether it is a statement that works out a value, and does nothing with it.
pub(crate) fn is_unused_value(code: &Code, node: Node) -> bool {
    let is_value = node.is(Role::Binary) || node.is(Role::Call) && !code.is_addition(node);
    is_value && as_statement(node).is_some()
}

/// Whether it is the last statement of the solution's function, and returns true or false outright.
pub(crate) fn ends_with_truth(code: &Code, node: Node) -> bool {
    let last = code.entry.and_then(|entry| body_of(entry).pop());
    let is_last = last.is_some_and(|last| last.bare() == node);
    node.parts().iter().all(|it| it.bare().is(Role::Truth))
        && (is_last || node.enclosing_loop().is_none())
}

/// The statement that a node is, with the others of its block and its own place among them.
fn in_block(node: Node) -> Option<(Node, Vec<Node>, usize)> {
    let is_code = !matches!(node.role(), Role::Function | Role::Text);
    let statement = as_statement(node).filter(|&it| is_in_block(it) && is_code)?;
    let siblings = statement.parent()?.parts();
    let place = siblings.iter().position(|&it| it == statement)?;
    Some((statement, siblings, place))
}

fn moving(code: &Code, statement: Node, insertions: Vec<Replacement>) -> Option<Vec<Edit>> {
    Some(insertions.into_iter().map(|it| vec![code.remove_statement(statement), it]).collect())
}

/// Moves a block's last statement to after the block, or its first to before it.
pub(crate) fn move_out(code: &Code, node: Node) -> Option<Vec<Edit>> {
    let (statement, siblings, place) = in_block(node).filter(|it| it.1.len() > 1)?;
    let outward =
        std::iter::successors(statement_of(statement.parent()?), |it| statement_of(it.parent()?));
    let holders = outward.take_while(|it| matches!(it.bare().role(), Role::If | Role::Loop));
    let (lines, mut insertions) = (code.lines_of(statement), Vec::new());
    for holder in holders.filter(|&it| is_in_block(it)).take(2) {
        if place == siblings.len() - 1 {
            insertions.push(code.insert_after(holder, &lines));
        } else if place == 0 && !is_exit(statement) {
            insertions.push(code.insert_before(holder, &lines));
        }
    }
    moving(code, statement, insertions)
}

/// Makes a statement the last of the block before it, or the first of the one after it.
pub(crate) fn move_in(code: &Code, node: Node) -> Option<Vec<Edit>> {
    let (statement, siblings, place) = in_block(node)?;
    let body = |at: Option<usize>| {
        let neighbour = siblings.get(at?)?.bare();
        let body = matches!(neighbour.role(), Role::If | Role::Loop).then(|| body_of(neighbour));
        body.filter(|body| body.first().is_some_and(|&it| is_in_block(it)))
    };
    let lines = code.lines_of(statement);
    let at_end = body(place.checked_sub(1)).map(|it| code.insert_after(it[it.len() - 1], &lines));
    let at_start = body(Some(place + 1)).map(|it| code.insert_before(it[0], &lines));
    moving(code, statement, at_end.into_iter().chain(at_start).collect())
}

/// Moves a short statement past up to three others.
pub(crate) fn reorder(code: &Code, node: Node) -> Option<Vec<Edit>> {
    let (statement, siblings, place) = in_block(node).filter(|it| !is_exit(it.0))?;
    let lines = Some(code.lines_of(statement)).filter(|lines| lines.len() <= 4)?;
    let earlier =
        siblings[..place].iter().rev().take(3).take_while(|&&it| code.is_known_at(statement, it));
    let later = siblings[place + 1..].iter().take(3).take_while(|&&it| !is_exit(it));
    let earlier = earlier.map(|&it| code.insert_before(it, &lines));
    moving(code, statement, earlier.chain(later.map(|&it| code.insert_after(it, &lines))).collect())
}

/// Loops, and the branches that do real work, are never deleted.
pub(crate) fn delete<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let (statement, ..) = in_block(node).filter(|it| it.1.len() > 1)?;
    let is_needless = match node.role() {
        Role::Break | Role::Continue | Role::Call | Role::Assignment => !code.searches(node),
        Role::Return => node.enclosing_loop().is_some(),
        Role::If => node.field("alternative").is_none() && body_of(node).into_iter().all(is_exit),
        _ => false,
    };
    // To take away a memo's look-up or its store would only switch the memo off.
    let is_memo = |it: Node<'a>| code.access(it).is_some_and(|it| !code.inputs.contains(&it.name));
    let is_in_search = node.ancestors().any(|it| it.is(Role::Function) && code.is_recursive(it));
    let is_kept = is_in_search && node.descendants().into_iter().any(is_memo);
    each((is_needless && !is_kept).then(|| code.remove_statement(statement)))
}

/// A stray semicolon is the whole body of `if (…);`.
pub(crate) fn drop_stray_semicolon(code: &Code, node: Node) -> Option<Vec<Edit>> {
    let is_stray = code.text(node) == ";" && is_statement(node) && !is_in_block(node);
    each(is_stray.then(|| (node.byte_range(), String::new())))
}

/// Turns each `else if` of a chain into an `if` of its own.
pub(crate) fn separate_branches(code: &Code, first: Node) -> Option<Vec<Edit>> {
    let mut all = Vec::new();
    let mut branch = first;
    while let Some(next) = branch
        .field("alternative")
        .map(|it| if it.is(Role::If) { Some(it) } else { it.parts().pop() })
        && let Some(next) = next.filter(|it| it.is(Role::If))
        && code.language != Language::Python
    {
        all.push((
            code.source[..next.start_byte()].rfind("else")?..next.start_byte(),
            String::new(),
        ));
        branch = next;
    }
    let elifs = first.parts().into_iter().filter(|it| it.kind() == "elif_clause");
    all.extend(elifs.map(|it| (it.start_byte()..it.start_byte() + "el".len(), String::new())));
    Some(all.iter().map(|it| vec![it.clone()]).chain([all.clone()]).collect())
}

/// An `else` that leaves gives up at the first thing that does not fit.
pub(crate) fn drop_else(code: &Code, branch: Node) -> Option<Vec<Edit>> {
    let otherwise = branch.field("alternative").filter(|&it| !code.text(it).contains("if"))?;
    let leaves = otherwise.descendants().into_iter().any(is_exit)
        && code.text(otherwise).lines().count() <= 3;
    let end = branch.field("consequence")?.end_byte();
    each(leaves.then(|| (end..otherwise.end_byte(), String::new())))
}

pub(crate) fn missing_return<'a>(code: &Code<'a>, function: Node<'a>) -> Option<Vec<Edit>> {
    let last = body_of(function).pop().filter(|&it| is_in_block(it) && !is_exit(it))?;
    let has_result = code.within(function, Role::Return).any(|it| !it.parts().is_empty());
    if !has_result && code.entry != Some(function) {
        return None;
    }
    let target =
        last.bare().parts().into_iter().take(1).filter(|_| last.bare().is(Role::Assignment));
    let variables = [Sort::Truth, Sort::Number].map(|sort| code.variables.visible(last, sort));
    let constants = [code.dialect.truth(false), "-1", "0", code.dialect.truth(true)];
    let values = target
        .map(|it| code.text(it))
        .chain(variables.concat().into_iter().take(4))
        .chain(constants);
    each(values.map(|value| code.insert_after(last, &[code.dialect.returning(value)])))
}

/// The statement after `a = b`, with its target and its value, if that value reads `a`.
fn reader_after<'a>(code: &Code<'a>, assignment: Node<'a>) -> Option<[Node<'a>; 3]> {
    let (_, siblings, place) = in_block(assignment)?;
    let second = *siblings.get(place + 1).filter(|it| code.operator(it.bare()) == "=")?;
    let (target, _, value) = second.bare().sides(code.source)?;
    let old = code.text(assignment.parts()[0]);
    code.within(value, Role::Name).any(|it| code.text(it) == old).then_some([second, target, value])
}

/// That statement may need the value that `a` had before.
pub(crate) fn keep_old_value<'a>(code: &Code<'a>, assignment: Node<'a>) -> Option<Vec<Edit>> {
    let [.., value] = reader_after(code, assignment)?;
    let (old, kept) =
        (code.text(assignment.parts()[0]), code.new_name(["previous", "old", "before"]));
    let keeping = [code.dialect.statement(&code.dialect.call("declare", &[kept, old]))];
    let uses = code.within(value, Role::Name).filter(|&it| code.text(it) == old);
    let renamed = uses.map(|it| (it.byte_range(), kept.into()));
    Some(vec![renamed.chain([code.insert_before(as_statement(assignment)?, &keeping)]).collect()])
}

/// Python can give both variables their new values at once.
pub(crate) fn assign_at_once<'a>(code: &Code<'a>, assignment: Node<'a>) -> Option<Vec<Edit>> {
    let [second, target, value] = reader_after(code, assignment)?;
    let (first_target, _, first_value) = assignment.sides(code.source)?;
    let [a, b, x, y] = [first_target, target, first_value, value].map(|it| code.text(it));
    Some(vec![vec![
        (assignment.byte_range(), format!("{a}, {b} = {x}, {y}")),
        code.remove_statement(second),
    ]])
}

/// Reading the next item of a C++ queue or stack does not remove it.
pub(crate) fn take_what_is_read(code: &Code, call: Node) -> Option<Vec<Edit>> {
    let queue =
        call.callee()?.0.filter(|&it| call.enclosing_loop().is_some() && !code.is_input(it))?;
    let taker = match code.called(call) {
        "front" | "top" => "pop",
        "back" => "pop_back",
        _ => return None,
    };
    let statement = statement_of(call).filter(|&it| is_in_block(it))?;
    each([code.insert_after(statement, &[format!("{}.{taker}();", code.text(queue))])])
}

/// A search that backs out of a step must take that step off its path.
pub(crate) fn take_back(code: &Code, call: Node) -> Option<Vec<Edit>> {
    let path = code.text(call.callee()?.0.filter(|_| code.is_addition(call))?);
    let (_, siblings, place) = in_block(call)?;
    let search = siblings[place + 1..].iter().rfind(|&&it| code.searches(it) && !is_exit(it))?;
    let removal = match code.language {
        Language::Cpp => format!("{path}.pop_back()"),
        Language::Java => format!("{path}.remove({path}.size() - 1)"),
        _ => format!("{path}.pop()"),
    };
    each([code.insert_after(*search, &[code.dialect.statement(&removal)])])
}
