//! A key that is the same for different states, because it lacks a number or runs two together.

use frogjump_runner::syntax::{NodeExt, Role, Roles};
use frogjump_terms::Language::{Cpp, Java, JavaScript, Python, Rust};
use tree_sitter::Node;

use super::each;
use crate::code::{Access, Code, Sort, Use, regex};
use crate::patch::Edit;

/// Every access to the collection that `node` writes to, if each has one key.
fn accesses_like<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Access<'a>>> {
    let name = code.access(node).filter(|it| it.kind == Use::Write)?.name;
    let accesses = Vec::from_iter(code.accesses().into_iter().filter(|it| it.name == name));
    accesses.iter().all(|access| access.keys.len() == 1).then_some(accesses)
}

/// Adds one number to the key at every access.
pub(crate) fn widen<'a>(code: &Code<'a>, write: Node<'a>) -> Option<Vec<Edit>> {
    let accesses = accesses_like(code, write)?;
    let name = accesses[0].name;
    let mut extras = code.variables.visible(write, Sort::Number);
    extras.retain(|&it| accesses.iter().all(|access| code.text(access.keys[0]) != it));
    let rows = with_rows(code, name);
    let mut edits = Vec::new();
    for extra in extras.into_iter().take(5) {
        // Where the number does not exist yet, the access is for the first state.
        let extra_at =
            |it: &Access| if code.variables.is_visible(extra, it.node) { extra } else { "0" };
        if !rows.is_empty() && accesses.iter().all(|access| access.node.is(Role::Subscript)) {
            let cast = if code.language == Rust { " as usize" } else { "" };
            let index = |it: &Access| {
                (it.node.end_byte()..it.node.end_byte(), format!("[{}{cast}]", extra_at(it)))
            };
            edits.push(accesses.iter().map(index).chain(rows.clone()).collect());
            continue;
        }
        let pair = |it: &Access| {
            (it.keys[0].byte_range(), code.dialect.key(&[code.text(it.keys[0]), extra_at(it)]))
        };
        edits.extend(
            with_pair_keys(code, name)
                .into_iter()
                .map(|types| accesses.iter().map(pair).chain(types).collect()),
        );
    }
    Some(edits)
}

/// JavaScript and Java compare arrays by identity, so text must take their place as keys.
pub(crate) fn spell_out_arrays<'a>(code: &Code<'a>, write: Node<'a>) -> Option<Vec<Edit>> {
    let accesses = accesses_like(code, write)?;
    let spelled = |access: &Access| {
        let key = access.keys[0];
        let array =
            code.variables.named(code.text(key)).first().and_then(|it| it.value()).unwrap_or(key);
        let items =
            Some(array.field("value").unwrap_or(array)).filter(|it| it.is(Role::List))?.parts();
        Some((
            key.byte_range(),
            code.dialect.key(&Vec::from_iter(items.into_iter().map(|it| code.text(it)))),
        ))
    };
    let keys: Edit = accesses.iter().map(spelled).collect::<Option<_>>()?;
    Some(vec![
        [keys, remade(code, accesses[0].name, &[(r"(Set|Map)<int\[\]", "${1}<String")])].concat(),
    ])
}

/// Rewrites each declaration and filling of a collection by the first pattern that matches it.
fn remade(code: &Code, name: &str, patterns: &[(&str, &str)]) -> Edit {
    let remake = |making: Node| {
        let text = code.text(making);
        let (pattern, new) = patterns.iter().find(|(pattern, _)| regex(pattern).is_match(text))?;
        Some((making.byte_range(), regex(pattern).replace_all(text, *new).into_owned()))
    };
    code.makings_of(name).into_iter().filter_map(remake).collect()
}

/// The ways to change a set's or a map's declarations so that its keys are pairs.
fn with_pair_keys(code: &Code, name: &str) -> Vec<Edit> {
    let ways: &[(&str, &str)] = match code.language {
        Cpp => &[(r"(unordered_)?(set|map) ?<([\w ]+)", "${2}<pair<$3, int>")],
        Java => &[(r"(Set|Map)<(Integer|Long)", "${1}<String")],
        Rust => &[(r"(Set|Map)<(\w+)", "${1}<($2, i32)"), (r"(Set|Map)<(\w+)", "${1}<($2, usize)")],
        Python | JavaScript => &[(r"= \{(\w+)\}$", "= {($1, 0)}")],
    };
    ways.iter().map(|&way| remade(code, name, &[way])).collect()
}

/// Changes a list's declarations so that each item is a row, one longer than the list.
fn with_rows(code: &Code, name: &str) -> Edit {
    let patterns: &[(&str, &str)] = match code.language {
        Python => &[(r"(\[[^\]]+\]) ?\* ?(.+)$", "[$1 * ($2 + 1) for _ in range($2)]")],
        Cpp => &[
            (
                r"vector<(\w+)> (\w+)\(([^,]+)(,[^;]+)?\);",
                "vector<vector<$1>> $2($3, vector<$1>($3 + 1$4));",
            ),
            (r"vector<(\w+)>", "vector<vector<$1>>"),
            (r"\.(assign|resize)\(([^,]+),(.+)\)", ".$1($2, vector<int>($2 + 1,$3))"),
            (r"\[(\w+)\]", "[$1][$1]"),
        ],
        Java => &[
            (r"\[\](.*new \w+)\[(.+)\]", "[][]$1[$2][$2 + 1]"),
            (r"(new \w+)\[(.+)\]", "$1[$2][$2 + 1]"),
            (r"Arrays.fill\((\w+),", "for (int[] row : $1) Arrays.fill(row,"),
            (r"\[\]", "[][]"),
        ],
        Rust => &[
            (r"vec!\[(.+); (.+)\]", "vec![vec![$1; $2 + 1]; $2]"),
            (r"Vec<(.+)>", "Vec<Vec<$1>>"),
            (r"\[(.+)\]", "[Vec<$1>]"),
        ],
        JavaScript => &[(
            r"(new )?(\w*Array)\(([^()]+)\)(\.fill\([^()]*\))?",
            "Array.from({ length: $3 }, () => new $2($3 + 1)$4)",
        )],
    };
    remade(code, name, patterns)
}

/// Puts a comma between two numbers that are joined as text.
pub(crate) fn separate_parts(code: &Code, node: Node) -> Option<Vec<Edit>> {
    let text = code.text(node);
    if node.is(Role::Text) {
        let filled = (text.len() == 2).then(|| format!("{0},{0}", &text[..1]));
        return each([(
            node.byte_range(),
            filled.unwrap_or(text.replace("}{", "},{").replace("}${", "},${")),
        )]);
    }
    let (left, _, right) = node.sides(code.source).filter(|_| code.operator(node) == "+")?;
    let is_text = |it: Node| {
        ["str", "String", "to_string", "toString", "valueOf"].contains(&code.called(it))
            || code.text(it).starts_with("\"\" +")
    };
    each(is_text(left).then(|| (right.byte_range(), format!("\",\" + {}", code.text(right)))))
}
