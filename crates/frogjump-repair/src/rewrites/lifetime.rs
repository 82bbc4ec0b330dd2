//! A memo that lives too short, and so forgets, or too long, and so leaks into the next input.

use frogjump_runner::syntax::{NodeExt, Role, Roles, holds};
use frogjump_terms::Language::{Cpp, JavaScript, Python};
use tree_sitter::Node;

use super::each;
use crate::code::{Code, Sort, Use, body_of};
use crate::patch::Edit;

/// The statement or member that defines a function, with any variable that holds it.
pub(super) fn whole_definition(function: Node) -> Node {
    let holds_many = |it: &Node| {
        it.parent().is_none()
            || it.is(Role::Block)
            || it.kind().contains("body")
            || it.kind().ends_with("list")
    };
    function.ancestors().take_while(|it| !holds_many(it)).last().unwrap_or(function)
}

/// A call that leaves out the last parameter gets a new default value in its place.
pub(crate) fn pass_memo_on(code: &Code, function: Node) -> Option<Vec<Edit>> {
    let parameters = code.variables.parameters(function);
    let memo = parameters.last()?.name;
    let short = code
        .recursive_calls(function)
        .into_iter()
        .filter(|it| it.arguments().len() + 1 == parameters.len());
    let ends = short.filter_map(|call| Some(call.arguments().pop()?.end_byte()));
    Some(vec![ends.map(|end| (end..end, format!(", {memo}"))).collect()])
}

/// Moves a table that each call makes anew to before the function.
pub(crate) fn make_memo_once<'a>(code: &Code<'a>, function: Node<'a>) -> Option<Vec<Edit>> {
    let definition = whole_definition(function);
    let is_member = definition
        .parent()
        .is_some_and(|it| it.kind() == "class_body" && code.language == JavaScript)
        || code.language == Python
            && function.field_text("parameters", code.source).starts_with("(self");
    let owner = if code.language == Python { "self." } else { "this." };
    let edit = |statement: Node<'a>| {
        let is_table = |name| code.variables.sort_of(name) == Some(Sort::Collection);
        let declares =
            |node| holds(statement, node) && !matches!(statement.role(), Role::If | Role::Loop);
        let table = code.variables.all.iter().find(|it| declares(it.node) && is_table(it.name))?;
        let mut lines = code.lines_of(statement);
        let mut edit = vec![code.remove_statement(statement)];
        if is_member {
            lines[0] = lines[0][table.node.start_byte() - statement.start_byte()..].into();
            let uses = code.within(function, Role::Name).filter(|&it| code.text(it) == table.name);
            edit.extend(
                uses.filter(|&it| it != table.node)
                    .map(|it| (it.start_byte()..it.start_byte(), owner.into())),
            );
        }
        edit.push(code.insert_before(definition, &lines));
        Some(edit)
    };
    code.is_recursive(function).then(|| body_of(function).into_iter().filter_map(edit).collect())
}

/// Empties a collection or a cache that outlives the call, at the start of each input.
pub(crate) fn reset<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let first = code.opening()?;
    let at_start = |text: &String| code.insert_before(first, &[code.dialect.statement(text)]);
    if node.kind() == "decorator" {
        let function = node.parent()?.field("definition")?;
        let is_method = function.field_text("parameters", code.source).starts_with("(self");
        let owner = if is_method { "self." } else { "" };
        return each([at_start(&format!("{owner}{}.cache_clear()", code.name_of(function)))]);
    }
    let access = code.access(node).filter(|it| it.kind == Use::Write)?;
    let table = code.text(access.collection);
    let variable = *code.variables.named(access.name).first()?;
    let value = variable.value().map_or("", |it| code.text(it));
    // Python makes a default argument only once.
    if variable.declaration.kind().ends_with("default_parameter") {
        let calls = code.within(code.entry?, Role::Call).filter(|&it| !holds(variable.scope, it));
        let ends = calls
            .filter(|&it| code.called(it) == code.name_of(variable.scope))
            .map(|it| it.end_byte() - 1);
        return each(ends.map(|end| (end..end, format!(", {table}={value}"))));
    }
    let ways = match code.language {
        _ if variable.node.enclosing(Role::Function).is_some() => return None,
        JavaScript if value == "{}" => {
            vec![format!("for (const key in {table}) delete {table}[key]")]
        }
        Cpp if variable.node.parent()?.kind() == "array_declarator" => {
            ["-1", "0"].map(|filler| format!("memset({table}, {filler}, sizeof({table}))")).into()
        }
        _ => vec![format!("{table}.clear()")],
    };
    each(ways.iter().map(at_start))
}

/// By default, `lru_cache` keeps only the latest 128 results.
pub(crate) fn unbound_cache(code: &Code, node: Node) -> Option<Vec<Edit>> {
    let name = code
        .text(node)
        .split('(')
        .next()
        .filter(|it| node.kind() == "decorator" && it.ends_with("lru_cache"))?;
    each([(node.byte_range(), format!("{name}(maxsize=None)"))])
}
