//! Puts a check in front of the code that needs it.

use frogjump_runner::syntax::{NodeExt, Role, Roles, holds};
use frogjump_terms::Language;
use tree_sitter::Node;

use super::each;
use crate::code::{Code, Sort, Use, around, body_of, is_exit, is_in_block, statement_of};
use crate::patch::Edit;
use crate::pattern::Captures;
use crate::template::{Expression, Writer, strength};

/// Each place for a `condition` that must hold before `used` runs.
pub(crate) fn around_use<'a>(
    code: &Code<'a>,
    used: Node<'a>,
    captures: &Captures,
    writer: &Writer,
    condition: Node,
) -> Vec<Edit> {
    let guard =
        Guard { holds: writer.expression(condition).text, fails: writer.opposite(condition).text };
    let is_known_at = |at: Node| captures.iter().all(|&(_, it)| code.is_known_at(it, at));
    guard.places(code, used, &is_known_at).unwrap_or_default()
}

struct Guard {
    holds: String,
    fails: String,
}

impl Guard {
    fn places(
        &self,
        code: &Code,
        used: Node,
        is_known_at: &dyn Fn(Node) -> bool,
    ) -> Option<Vec<Edit>> {
        let dialect = &code.dialect;
        let statement = statement_of(used)?;
        let outward = || used.ancestors().take_while(|&it| holds(statement, it));
        let mut places = Vec::new();

        // In `a(k - 1) || a(k)`, only one of the terms may need it.
        let is_term = |&it: &Node| code.operator(around(it)) == "||" && !it.is(Role::Binary);
        if let Some(term) = [used].into_iter().chain(outward()).find(is_term) {
            let both = dialect.binary(&self.holds, "&&", code.text(term));
            places.push((term.byte_range(), format!("({both})")));
        }

        let filter = outward().find(|it| it.kind() == "if_clause").and_then(|it| it.parts().pop());
        let own_test = outward().filter_map(Roles::condition).find(|&test| holds(test, used));
        let branch =
            statement.ancestors().take(2).find(|&it| it.is(Role::If) && body_of(it) == [statement]);
        let test = own_test.or(filter).or(branch.and_then(Roles::condition));
        // Before Rust 2024, nothing can be joined to an `if let`.
        if let Some(test) = test.filter(|&it| is_known_at(it) && it.kind() != "let_condition") {
            let joined = |guard, operator| {
                let rest = code.expression(test).at_least(strength(operator));
                (test.byte_range(), dialect.binary(guard, operator, &rest))
            };
            places.push(joined(&self.holds, "&&"));
            if body_of(around(test)).into_iter().any(is_exit) {
                places.push(joined(&self.fails, "||"));
            }
        } else if is_known_at(statement) && !code.text(statement).contains('\n') {
            let declares = code.variables.all.iter().any(|it| holds(statement, it.node));
            if statement.enclosing_loop().is_some() && is_in_block(statement) {
                let skip = dialect.if_then(&self.fails, &[dialect.statement("continue")]);
                places.push(code.insert_before(statement, &skip));
            } else if !is_exit(statement) && (!declares || code.language == Language::Python) {
                let guarded = dialect.if_then(&self.holds, &code.lines_of(statement));
                places.push(code.replace_statement(statement, &guarded));
            }
        }
        each(places)
    }
}

/// Asks whether a key is there before it is looked up.
pub(crate) fn check_key<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let access = code.access(node).filter(|it| it.kind == Use::Read || it.keys.len() > 1)?;
    let is_array = matches!(code.language, Language::Java | Language::Rust)
        && node.is(Role::Subscript)
        && !code.text(node).contains("[&");
    let key = Some(access.keys[0]).filter(|&key| !is_array && code.constant(key).is_none())?;
    let holds = code.dialect.call("has", &[code.text(access.collection), code.text(key)]);
    let guard = Guard { fails: lacks(code, &holds), holds };
    guard.places(code, node, &|at| code.is_known_at(key, at))
}

fn lacks(code: &Code, has: &str) -> String {
    if code.language == Language::Python {
        has.replacen(" in ", " not in ", 1)
    } else {
        format!("!{has}")
    }
}

/// A key is there even if what it maps to is empty.
pub(crate) fn ask_for_items<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let access = code.access(node).filter(|it| it.kind == Use::Test && it.keys.len() == 1)?;
    let items =
        code.dialect.call("get", &[code.text(access.collection), code.text(access.keys[0])]);
    let test =
        Some(around(node)).filter(|&it| ["!=", ">"].contains(&code.operator(it))).unwrap_or(node);
    each([(test.byte_range(), code.dialect.call("isFilled", &[&items]))])
}

/// Refuses a number that is out of range, at the top of a recursive function.
pub(crate) fn base_case<'a>(code: &Code<'a>, function: Node<'a>) -> Option<Vec<Edit>> {
    let first = code.first_statement(function).filter(|_| code.is_recursive(function))?;
    let dialect = &code.dialect;
    let has_truth = code.within(function, Role::Truth).next().is_some();
    let answers = if has_truth { vec![dialect.truth(false)] } else { vec!["0", "1"] };
    let limits = code.variables.visible(first, Sort::Number);
    let mut places = Vec::new();
    for name in code
        .variables
        .parameters(function)
        .iter()
        .map(|it| it.name)
        .filter(|it| limits.contains(it))
    {
        let mut tests = vec![dialect.binary(name, "<", "0"), dialect.binary(name, "<=", "0")];
        let others = limits.iter().filter(|&&limit| limit != name && !has_truth);
        tests.extend(others.take(2).map(|limit| dialect.binary(name, ">", limit)));
        let sets =
            code.variables.visible(first, Sort::Collection).into_iter().filter(|_| has_truth);
        tests.extend(sets.map(|set| lacks(code, &dialect.call("holds", &[set, name]))));
        for (test, answer) in tests.iter().flat_map(|test| answers.iter().map(move |it| (test, it)))
        {
            places.push(
                code.insert_before(first, &dialect.if_then(test, &[dialect.returning(answer)])),
            );
        }
    }
    each(places)
}

/// Answers an input that the problem treats apart, before all others.
pub(crate) fn opening<'a>(code: &Code<'a>, function: Node<'a>) -> Option<Vec<Edit>> {
    let first = code.opening().filter(|_| code.entry == Some(function))?;
    let bindings = [("$input", Expression::atom(code.inputs[0]))];
    each(code.facts.openings.iter().map(|template| {
        let tree = frogjump_runner::parse(Language::JavaScript, template);
        let writer = Writer { dialect: &code.dialect, template, bindings: &bindings };
        code.insert_before(first, &writer.lines(tree.root_node()))
    }))
}
