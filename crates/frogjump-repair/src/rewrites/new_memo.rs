//! Gives a search that remembers nothing a memo, or a set of the states that it has seen.

use frogjump_runner::syntax::{NodeExt, Role, Roles, holds};
use frogjump_terms::Language::{Cpp, Java, JavaScript, Python, Rust};
use tree_sitter::Node;

use super::lifetime::whole_definition;
use super::memo::{results_after, store};
use crate::code::{Code, Sort, Use, Variable, body_of, is_in_block, statement_of};
use crate::patch::Edit;

pub(crate) fn add_memo<'a>(code: &Code<'a>, function: Node<'a>) -> Option<Vec<Edit>> {
    // A second memo would only hide what is wrong with the learner's own.
    let accesses =
        Vec::from_iter(code.accesses().into_iter().filter(|it| holds(function, it.node)));
    let is_read = |name| accesses.iter().any(|it| it.name == name && it.kind != Use::Write);
    let has_memo = accesses.iter().any(|it| it.kind == Use::Write && is_read(it.name));
    if has_memo
        || !code.is_recursive(function)
        || code.text(whole_definition(function)).starts_with('@')
    {
        return None;
    }
    let cache = (code.language == Python).then(|| decorate(code, function));
    Some(cache.into_iter().chain(add_map(code, function).unwrap_or_default()).collect())
}

fn decorate(code: &Code, function: Node) -> Edit {
    let decorator =
        if code.source.contains("import cache") { "@cache" } else { "@lru_cache(maxsize=None)" };
    // LeetCode has the name ready, but a file with imports of its own may run elsewhere too.
    let needs_import = code.source.contains("import ") && !code.source.contains("cache");
    let first = code.nodes[0].parts().into_iter().take(1).filter(|_| needs_import);
    let import =
        first.map(|it| code.insert_before(it, &["from functools import lru_cache".into()]));
    import.chain([code.insert_before(function, &[decorator.into()])]).collect()
}

fn add_map<'a>(code: &Code<'a>, function: Node<'a>) -> Option<Vec<Edit>> {
    let state = Some(changing_values(code, function)).filter(|it| (1..=3).contains(&it.len()))?;
    let name = code.new_name(["memo", "known", "results"]);
    let is_python_method = function.field_text("parameters", code.source).starts_with("(self");
    let memo = match function.kind() {
        "method_definition" => format!("this.{name}"),
        _ if is_python_method => format!("self.{name}"),
        _ => name.into(),
    };
    let key = code.dialect.key(&Vec::from_iter(state.iter().map(|it| it.name)));
    let mut edit = look_up_and_store(code, function, &memo, &key)?;
    if code.language == Rust {
        edit.extend(pass_through_calls(code, function, &state, name)?);
        return Some(vec![edit]);
    }

    let opening = code.opening()?;
    let is_entry = Some(function) == code.entry;
    if memo != name && !is_entry {
        edit.insert(
            0,
            code.insert_before(opening, &[declaration(code, function, &memo, state.len())]),
        );
        return Some(vec![edit]);
    }
    let made = declaration(code, function, name, state.len());
    edit.push(code.insert_before(whole_definition(function), &[made]));
    // A memo that outlives the call may have to be emptied for each input.
    let emptying =
        code.insert_before(opening, &[code.dialect.statement(&format!("{memo}.clear()"))]);
    let outlives = !is_entry && function.enclosing(Role::Function).is_none();
    let emptied = outlives.then(|| [vec![emptying], edit.clone()].concat());
    Some([edit].into_iter().chain(emptied).collect())
}

/// The parameters that make a state: those that are not handed on unchanged in every call.
fn changing_values<'a>(code: &Code<'a>, function: Node<'a>) -> Vec<Variable<'a>> {
    let calls = code.recursive_calls(function);
    let hands_on = |call: &Node, name| call.arguments().iter().any(|&it| code.text(it) == name);
    let mut parameters = code.variables.parameters(function);
    parameters
        .retain(|it| matches!(code.variables.sort_of(it.name), Some(Sort::Number | Sort::Truth)));
    parameters.retain(|it| !calls.iter().all(|call| hands_on(call, it.name)));
    parameters
}

/// Looks the key up after the base cases, and stores what is returned from there on.
fn look_up_and_store<'a>(
    code: &Code<'a>,
    function: Node<'a>,
    memo: &str,
    key: &str,
) -> Option<Edit> {
    let dialect = &code.dialect;
    let is_base_case =
        |it: &Node| matches!(it.bare().role(), Role::If | Role::Text) && !code.searches(*it);
    let first =
        body_of(function).into_iter().find(|it| !is_base_case(it)).filter(|&it| is_in_block(it))?;
    let [has, known] = ["has", "get"].map(|it| dialect.call(it, &[memo, key]));
    let look_up = code.insert_before(first, &dialect.if_then(&has, &[dialect.returning(&known)]));
    let mut results = results_after(code, function, first.start_byte());
    // A search ends at its first success, so only failures come up again.
    results.retain(|&result| !code.text(result).eq_ignore_ascii_case("true"));
    let storing = |value: &str| dialect.call("put", &[memo, key, value]);
    Some(
        [look_up]
            .into_iter()
            .chain(results.into_iter().map(|it| store(code, it, &storing)))
            .collect(),
    )
}

/// Declares an empty map from keys of so many numbers to what the function returns.
fn declaration(code: &Code, function: Node, memo: &str, numbers: usize) -> String {
    let returns = function.field_text("type", code.source);
    code.dialect.statement(&match code.language {
        Cpp => {
            let key = ["int", "pair<int, int>", "tuple<int, int, int>"][numbers - 1];
            format!("map<{key}, {}> {memo}", if returns.is_empty() { "int" } else { returns })
        }
        Java => {
            let heading = code.text(function).split('(').next().unwrap_or_default();
            let modifier = if heading.contains("static") { "static " } else { "" };
            let key = if numbers == 1 { "Integer" } else { "String" };
            let value = returns
                .replace("boolean", "Boolean")
                .replace("int", "Integer")
                .replace("long", "Long");
            format!("{modifier}Map<{key}, {value}> {memo} = new HashMap<>()")
        }
        JavaScript if function.kind() == "method_definition" => format!("{memo} = new Map()"),
        JavaScript => format!("const {memo} = new Map()"),
        Python | Rust => format!("{memo} = {{}}"),
    })
}

/// Rust has no place for a memo outside the function, so it becomes one more parameter.
fn pass_through_calls(code: &Code, function: Node, state: &[Variable], memo: &str) -> Option<Edit> {
    const MAP: &str = "std::collections::HashMap";
    let types =
        Vec::from_iter(state.iter().map(|it| it.declaration.field_text("type", code.source)));
    let (key, value) = (code.dialect.key(&types), function.field_text("return_type", code.source));
    let last = function.field("parameters")?.parts().pop()?.end_byte();
    let mut edit = vec![(last..last, format!(", {memo}: &mut {MAP}<{key}, {value}>"))];
    for call in code.all(Role::Call).filter(|&call| code.called(call) == code.name_of(function)) {
        let end = call.arguments().pop()?.end_byte();
        let given = if holds(function, call) { memo.into() } else { format!("&mut {MAP}::new()") };
        edit.push((end..end, format!(", {given}")));
    }
    Some(edit)
}

/// For a loop that takes a state from a stack or a queue, and adds others to it.
pub(crate) fn add_visited_set<'a>(code: &Code<'a>, each_loop: Node<'a>) -> Option<Vec<Edit>> {
    let dialect = &code.dialect;
    let adder = code.within(each_loop, Role::Call).find(|&call| code.is_addition(call))?;
    let home = statement_of(each_loop)
        .filter(|&it| is_in_block(it) && !each_loop.kind().contains("for"))?;
    let mut taken = code.variables.all.clone();
    taken.retain(|it| holds(each_loop, it.node) && it.node.end_byte() < adder.start_byte());
    taken.retain(|it| code.variables.sort_of(it.name) == Some(Sort::Number));
    let seen = code.new_name(["seen", "visited", "done"]);
    let declaration = [dialect.statement(&match code.language {
        Python => format!("{seen} = set()"),
        Cpp => format!("set<pair<int, int>> {seen}"),
        Java => format!("Set<String> {seen} = new HashSet<>()"),
        Rust => format!("let mut {seen} = std::collections::HashSet::new()"),
        JavaScript => format!("const {seen} = new Set()"),
    })];
    let edit = |pair: &[Variable]| {
        let key = dialect.key(&[pair[0].name, pair[1].name]);
        let has =
            dialect.call(if code.language == JavaScript { "has" } else { "holds" }, &[seen, &key]);
        let mut lines = dialect.if_then(&has, &[dialect.statement("continue")]);
        lines.push(dialect.statement(&dialect.call("add", &[seen, &key])));
        // The check goes after the state has been taken, which in C++ is a statement of its own.
        let made = statement_of(pair[1].node)?;
        let statements = if made == home { body_of(each_loop) } else { made.parent()?.parts() };
        let is_later = |it: &Node| it.start_byte() > pair[1].node.end_byte();
        let next = statements
            .into_iter()
            .filter(is_later)
            .find(|it| !code.called(it.bare()).starts_with("pop"))?;
        Some(vec![code.insert_before(home, &declaration), code.insert_before(next, &lines)])
    };
    Some(taken.windows(2).take(3).filter_map(edit).collect())
}
