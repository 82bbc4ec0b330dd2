//! Turns a loop round.

use frogjump_runner::syntax::{NodeExt, Roles};
use frogjump_terms::Language::{Python, Rust};
use tree_sitter::Node;

use super::each;
use crate::code::Code;
use crate::patch::Edit;

pub(crate) fn reverse<'a>(code: &Code<'a>, each_loop: Node<'a>) -> Option<Vec<Edit>> {
    let Some(items) = each_loop.field("right").or(each_loop.field("value")) else {
        return reverse_counter(code, each_loop);
    };
    let text = code.text(items);
    let after = |node| code.expression(node).plus(1, &code.dialect).text;
    let reversed = match (code.language, code.called(items), &items.arguments()[..]) {
        (Python, "reversed", &[inner]) => code.text(inner).into(),
        (Python, "range", &[from, to, step]) if code.constant(step) == Some(-1) => {
            format!("range({}, {})", after(to), after(from))
        }
        (Python, ..) => format!("reversed({text})"),
        (Rust, "rev", _) => code.text(items.callee()?.0?.bare()).into(),
        (Rust, ..) if items.kind() == "range_expression" => format!("({text}).rev()"),
        _ => return None,
    };
    each([(items.byte_range(), reversed)])
}

/// Turns `for (i = a; i < b; i++)` into `for (i = b - 1; i >= a; i--)`, or the other way.
fn reverse_counter<'a>(code: &Code<'a>, each_loop: Node<'a>) -> Option<Vec<Edit>> {
    let counter =
        code.variables.all.iter().find(|it| it.declaration.parent() == Some(each_loop))?;
    let start = counter.value()?;
    let (_, comparison, bound) = each_loop.condition()?.sides(code.source)?;
    let update = each_loop.field("update").or(each_loop.field("increment"))?;
    let (shift, reversed, step) = match &code.source[comparison.clone()] {
        "<" => (-1, ">=", "--"),
        "<=" => (0, ">=", "--"),
        ">" => (1, "<=", "++"),
        ">=" => (0, "<=", "++"),
        _ => return None,
    };
    Some(vec![vec![
        (start.byte_range(), code.expression(bound).plus(shift, &code.dialect).text),
        (comparison, reversed.into()),
        (bound.byte_range(), code.text(start).into()),
        (update.byte_range(), format!("{}{step}", counter.name)),
    ]])
}
