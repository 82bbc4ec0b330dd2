//! Rewrites of names, lists and series of terms.

use frogjump_runner::syntax::{NodeExt, Role, Roles, holds};
use tree_sitter::Node;

use super::each;
use crate::code::{Code, Sort, around, as_statement, is_exit, is_in_block, is_size, regex};
use crate::patch::Edit;

/// The names in each group are easily taken for one another.
const LOOK_ALIKES: [&str; 18] = [
    "min max",
    "any all",
    "some every forEach",
    "anyMatch allMatch",
    "pop popleft",
    "pop shift",
    "pop_back pop_front",
    "peek poll pollLast",
    "front back",
    "first second",
    "lower_bound upper_bound",
    "bisect bisect_left bisect_right",
    "put putIfAbsent",
    "containsKey containsValue",
    "keys values",
    "length size",
    "MAX_VALUE MIN_VALUE",
    "INT_MAX INT_MIN",
];

pub(crate) fn look_alikes(code: &Code, node: Node) -> Option<Vec<Edit>> {
    let word = code.text(node);
    let is_library_name = node.child_count() == 0 && code.variables.sort_of(word).is_none();
    let groups =
        LOOK_ALIKES.iter().filter(|it| is_library_name && it.split(' ').any(|it| it == word));
    each(groups.flat_map(|group| group.split(' ')).map(|other| (node.byte_range(), other.into())))
}

/// Rust's `..` leaves out its end, and JavaScript's `for … in` gives indexes.
pub(crate) fn other_range_or_keyword(code: &Code, node: Node) -> Option<Vec<Edit>> {
    let other = |word| match code.text(word) {
        ".." => Some("..="),
        "..=" => Some(".."),
        "in" if node.kind() == "for_in_statement" => Some("of"),
        "of" => Some("in"),
        _ => None,
    };
    each(
        node.children(&mut node.walk()).filter_map(|it| Some((it.byte_range(), other(it)?.into()))),
    )
}

/// The same cap is often written in several places.
pub(crate) fn raise_everywhere(code: &Code, cap: Node) -> Option<Vec<Edit>> {
    let twins = || code.all(Role::Number).filter(|&it| code.text(it) == code.text(cap));
    let raised = |bound: &u64| twins().map(|it| (it.byte_range(), bound.to_string())).collect();
    Some(code.facts.bounds.iter().map(raised).collect())
}

/// Whether it is the value of a variable that says how many items a new list has.
pub(crate) fn is_value_of_size(code: &Code, node: Node) -> bool {
    let mut variables = code.variables.all.iter().filter(|it| it.value() == Some(node));
    variables.any(|it| {
        code.all(Role::Name).any(|name| code.text(name) == it.name && is_size(code, name))
    })
}

/// Another collection or flag in place of this one.
pub(crate) fn other_tables(code: &Code, node: Node) -> Option<Vec<Edit>> {
    let sort = code
        .variables
        .sort_of_use(node)
        .filter(|it| matches!(it, Sort::Collection | Sort::Truth))?;
    each(
        code.variables.visible(node, sort).into_iter().map(|name| (node.byte_range(), name.into())),
    )
}

/// Adds the cell that a loop is at, where 1 was added.
pub(crate) fn add_cell_of_loop(code: &Code, addition: Node) -> Option<Vec<Edit>> {
    let one = addition.parts().pop()?;
    let cell = |each_loop: Node| {
        let items = code.text(each_loop.field("right").or(each_loop.field("value"))?);
        let is_key = |it: &&crate::code::Variable| {
            it.declaration == each_loop || it.declaration.parent() == Some(each_loop)
        };
        Some((
            one.byte_range(),
            format!("{items}[{}]", code.variables.all.iter().find(is_key)?.name),
        ))
    };
    each(addition.ancestors().filter(|it| it.is(Role::Loop)).filter_map(cell))
}

pub(crate) fn swap_neighbours<'a>(code: &Code<'a>, list: Node<'a>) -> Option<Vec<Edit>> {
    let swap = |pair: &[Node]| {
        let (first, second) = (pair[0], pair[1]);
        vec![
            (first.byte_range(), code.text(second).into()),
            (second.byte_range(), code.text(first).into()),
        ]
    };
    let are_numbers = |pair: &&[Node<'a>]| pair.iter().all(|&it| code.is_number(it));
    Some(list.parts().windows(2).filter(are_numbers).map(swap).collect())
}

pub(crate) fn drop_item(_: &Code, list: Node) -> Option<Vec<Edit>> {
    let items = Some(list.parts()).filter(|items| (3..=5).contains(&items.len()))?;
    let with_its_comma = |pair: &[Node]| (pair[0].end_byte()..pair[1].end_byte(), String::new());
    let first = (items[0].start_byte()..items[1].start_byte(), String::new());
    each(items.windows(2).map(with_its_comma).chain([first]))
}

/// Copies an item, a term or a statement that has an offset in it, such as `k + 1`, with another offset.
pub(crate) fn continue_series<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let (series, text) = (around(node), code.text(node));
    let statement =
        as_statement(node).filter(|&it| is_in_block(it) && !is_exit(it) && !node.is(Role::Loop));
    let joint = match code.operator(series) {
        _ if statement.is_some() && text.lines().count() <= 4 => None,
        _ if series.is(Role::List) && code.is_number(node) => Some(", ".into()),
        operator @ ("||" | "+")
            if !node.is(Role::Binary) || operator == "||" && code.operator(node) != "||" =>
        {
            Some(code.dialect.binary("", operator, ""))
        }
        _ => return None,
    };
    let has_offset = |&it: &Node<'a>| {
        ["+", "-"].contains(&code.operator(it))
            && it.parts().pop().and_then(|it| code.constant(it)).is_some()
    };
    let is_item = series.is(Role::List) && code.constant(node).is_some();
    let offset =
        code.within(node, Role::Binary).filter(has_offset).last().or(is_item.then_some(node))?;
    let same = regex(&format!(r"{}\b", regex_lite::escape(code.text(offset))));
    let whole =
        series.ancestors().find(|it| !it.is(Role::Binary)).filter(|_| series.is(Role::Binary));
    let known = code.text(whole.unwrap_or(series)).replace(' ', "");
    let copy = |shift| {
        let shifted = code.expression(offset).plus(shift, &code.dialect).text;
        let shift = |line: &str| same.replace_all(line, &*shifted).into_owned();
        let is_new = series.is(Role::List) || !known.contains(&shift(text).replace(' ', ""));
        let end = series
            .parts()
            .pop()
            .filter(|&it| !holds(it, node) && series.is(Role::List))
            .unwrap_or(node);
        is_new.then(|| match (&joint, statement) {
            (None, Some(it)) => {
                code.insert_after(it, &Vec::from_iter(code.lines_of(it).iter().map(|it| shift(it))))
            }
            _ => (end.end_byte()..end.end_byte(), joint.clone().unwrap_or_default() + &shift(text)),
        })
    };
    each([-1, 1, -2, 2].into_iter().filter_map(copy))
}
