//! Fixes a memo or a visited set that the solution has, but does not write or read properly.

use frogjump_runner::syntax::{NodeExt, Role, Roles, holds};
use frogjump_terms::Language::{Cpp, Java, JavaScript, Python, Rust};
use tree_sitter::Node;

use super::each;
use crate::code::{Code, Use, body_of, is_in_block, statement_of};
use crate::patch::{Edit, Replacement};

/// The values that a function returns from `byte` on, other than those that it stores already.
pub(super) fn results_after<'a>(code: &Code<'a>, function: Node<'a>, byte: usize) -> Vec<Node<'a>> {
    let own = code
        .within(function, Role::Return)
        .filter(|it| it.enclosing(Role::Function) == Some(function));
    let mut results = Vec::from_iter(own.filter_map(|exit| exit.parts().pop()));
    let last = body_of(function).pop().filter(|_| code.language == Rust);
    results.extend(last.filter(|&last| !code.text(last).ends_with(';')));
    results.retain(|result| result.start_byte() >= byte && !result.bare().is(Role::Assignment));
    results
}

/// Stores a result as it is returned. `storing` gives the statement that stores a value.
pub(super) fn store(code: &Code, result: Node, storing: &dyn Fn(&str) -> String) -> Replacement {
    let (dialect, value) = (&code.dialect, code.text(result.bare()));
    let statement = statement_of(result).unwrap_or(result);
    if matches!(code.language, Cpp | Java | JavaScript) && storing("").ends_with("= ") {
        return (statement.byte_range(), dialect.returning(&storing(value)));
    }
    let is_simple = matches!(result.bare().role(), Role::Name | Role::Truth | Role::Number);
    let kept = if is_simple { value } else { code.new_name(["answer", "result", "found"]) };
    let mut lines = Vec::from_iter(
        (!is_simple).then(|| dialect.statement(&dialect.call("declare", &[kept, value]))),
    );
    lines.push(dialect.statement(&storing(kept)));
    lines.push(if statement == result { kept.into() } else { dialect.returning(kept) });
    code.replace_statement(statement, &lines)
}

/// Stores the results of a function that looks them up.
pub(crate) fn store_results<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let access = code.access(node).filter(|it| it.kind == Use::Read)?;
    let look_up = access.exit()?;
    let function = look_up.enclosing(Role::Function).filter(|&it| code.is_recursive(it))?;
    let key = code.text(*access.keys.last()?);
    let storing = |value: &str| match node.callee() {
        Some((Some(map), _)) => code.dialect.call("put", &[code.text(map), key, value]),
        _ if code.language == Rust && code.text(node).contains("[&") => {
            code.dialect.call("put", &[access.name, key, value])
        }
        _ => format!("{} = {value}", code.text(node)),
    };
    let results = results_after(code, function, look_up.end_byte());
    let stores = Vec::from_iter(results.into_iter().map(|result| store(code, result, &storing)));
    Some(stores.iter().rev().map(|it| vec![it.clone()]).chain([stores.clone()]).collect())
}

/// Adds the key that an `if` tests: after that `if`, inside it, or as the function gives up.
pub(crate) fn mark_as_seen<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let access = code.access(node).filter(|it| it.kind != Use::Write)?;
    let branch =
        node.enclosing(Role::If).filter(|it| it.condition().is_some_and(|it| holds(it, node)))?;
    let mark = [code.dialect.statement(&match node.role() {
        Role::Subscript => format!("{} = {}", code.text(node), code.dialect.truth(true)),
        _ => {
            let set = node.callee().and_then(|it| it.0).or(node.parts().pop())?;
            code.dialect.call("add", &[code.text(set), code.text(*access.keys.last()?)])
        }
    })];
    let statement = statement_of(branch).filter(|&it| is_in_block(it))?;
    if access.exit().is_none() {
        let first = *body_of(branch).first()?;
        return each([code.replace_statement(first, &[&mark, &code.lines_of(first)[..]].concat())]);
    }
    let last = body_of(branch.enclosing(Role::Function)?)
        .pop()
        .filter(|it| it.parent() == statement.parent());
    each(
        last.map(|it| code.insert_before(it, &mark))
            .into_iter()
            .chain([code.insert_after(statement, &mark)]),
    )
}

/// Where a memo is tested by its value, a stored false or 0 looks like nothing stored.
pub(crate) fn tell_unknown_from_false<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let access = code.access(node).filter(|it| it.kind == Use::Read)?;
    let branch = access.exit()?;
    let test = branch
        .condition()
        .filter(|&it| holds(it, node) && !["&&", "||"].contains(&code.operator(it)))?;
    let (table, key) = (code.text(access.collection), code.text(*access.keys.last()?));
    let read = if node.is(Role::Call) {
        code.dialect.call("get", &[table, key])
    } else {
        code.text(node).into()
    };
    // The `if` may have returned true outright, and must now return what is stored.
    let returned = code.within(branch.field("consequence")?, Role::Truth).next();
    let edit = |new_test: String, others: Edit| {
        let returned = returned.map(|truth| (truth.byte_range(), read.clone()));
        others.into_iter().chain([(test.byte_range(), new_test)]).chain(returned).collect()
    };
    let makings = code.makings_of(access.name);
    let remade = |changes: &[(&str, &str)]| -> Edit {
        let words = code.nodes.iter().filter(|&&word| makings.iter().any(|&it| holds(it, word)));
        let new = |word: Node| changes.iter().find(|(old, _)| *old == code.text(word));
        words.filter_map(|&word| Some((word.byte_range(), new(word)?.1.into()))).collect()
    };
    let mut edits = Vec::new();
    if access.keys.len() == 1 {
        edits.extend(
            ["has", "holds"].map(|it| edit(code.dialect.call(it, &[table, key]), Vec::new())),
        );
    }
    let (unknown, unset) = match code.language {
        Python => ("is not None", remade(&[("False", "None"), ("0", "None")])),
        JavaScript => ("!== undefined", remade(&[("false", "undefined"), ("0", "undefined")])),
        Java => ("!= null", remade(&[("boolean", "Boolean"), ("int", "Integer")])),
        Cpp => ("!= -1", remade(&[("bool", "int"), ("false", "-1"), ("0", "-1")])),
        Rust => return Some(edits),
    };
    edits.push(edit(format!("{read} {unknown}"), unset.clone()));
    if let Some(first) = code.opening().filter(|_| code.language == Cpp) {
        let filling =
            code.insert_before(first, &[format!("memset({table}, -1, sizeof({table}));")]);
        edits.push(edit(format!("{read} {unknown}"), [unset, vec![filling]].concat()));
    }
    Some(edits)
}
