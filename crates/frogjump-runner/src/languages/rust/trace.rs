//! Adds calls to `tracer.rs` to every function and named closure.

use tree_sitter::Node;

use super::borrows;
use super::grammar::GRAMMAR;
use crate::syntax::{Edits, NodeExt, Role, Roles};
use crate::tracing::{Dialect, enclose, functions, returned_values};
use crate::unit::{Detail, Unit};

const WHOLE_TYPES: [&str; 10] =
    ["i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize"];

const USE_SIGHT: &str =
    "use crate::frogjump_tracer::sight::{Known as _, Seen, Unknown as _, see as frogjump_see};";

const DIALECT: Dialect = Dialect {
    enters_lambdas: false,
    may_omit_semicolons: false,
    declared,
    is_readable: borrows::is_readable,
    look,
};

pub(crate) fn instrument(unit: &Unit, detail: Detail) -> String {
    let source = &unit.text;
    let tree = GRAMMAR.parse(source);
    let mut edits = Edits::default();
    for (function, body) in functions(&tree) {
        let is_closure = function.kind() == "closure_expression";
        let name = match function.parent().filter(|_| is_closure) {
            Some(parent) if detail >= Detail::Lambdas && parent.kind() == "let_declaration" => {
                parent.field_text("pattern", source)
            }
            Some(_) => continue,
            None => function.field_text("name", source),
        };
        // A `const fn` could not call the tracer.
        if function.parts().iter().any(|it| it.kind() == "function_modifiers") {
            continue;
        }
        let (line, given) = (function.start_position().row + 1, whole_parameters(function, source));
        let opening = format!(
            "let frogjump_call = crate::frogjump_tracer::Call::new({line}, {name:?}, &[{given}]);"
        );
        enclose(body, &opening, "", &mut edits);
        if detail == Detail::Steps {
            DIALECT.add_steps(function, "frogjump_call", source, &mut edits);
        }

        let returns = function.field_text("return_type", source);
        let is_simple = returns == "bool" || WHOLE_TYPES.contains(&returns);
        if !is_simple && !is_closure && name != unit.entry.name {
            continue;
        }
        let typed = if returns.is_empty() { String::new() } else { format!(": {returns}") };
        for value in last_value(body, source).into_iter().chain(returned_values(body)) {
            let tables = (detail >= Detail::Tables).then(|| tables_before(body, value, source));
            let tables = tables.unwrap_or_default();
            let after = format!(
                "; {{ {USE_SIGHT} frogjump_call.returns(&frogjump_result, &[{tables}]); }} frogjump_result }}"
            );
            edits.surround(
                value.byte_range(),
                &format!(" {{ let frogjump_result{typed} = "),
                &after,
            );
        }
    }
    edits.apply(source)
}

/// The expression that a body ends with, unless it ends with a statement or an item.
fn last_value<'tree>(body: Node<'tree>, source: &str) -> Option<Node<'tree>> {
    let last = if body.is(Role::Block) { body.parts().pop()? } else { body };
    (!last.text(source).ends_with(';') && !last.kind().ends_with("_item")).then_some(last)
}

/// A closure's parameter may have no type, and then the tracer looks at its value.
fn whole_parameters(function: Node, source: &str) -> String {
    let is_whole = |node: &Node| {
        node.field("type")
            .is_none_or(|it| WHOLE_TYPES.contains(&it.text(source).trim_start_matches('&')))
    };
    let names = function.parameters().into_iter().filter(is_whole).map(pattern_of);
    names.filter(|it| it.is(Role::Name)).map(|name| format!("&{},", name.text(source))).collect()
}

fn pattern_of(node: Node) -> Node {
    node.field("pattern").unwrap_or(node)
}

/// The variables that `body` has declared `mut` by the time that it returns `value`.
fn tables_before(body: Node, value: Node, source: &str) -> String {
    let is_table = |it: &Node| {
        it.kind() == "let_declaration"
            && it.end_byte() <= value.start_byte()
            && it.parts().iter().any(|part| part.kind() == "mutable_specifier")
            && it.field("value").is_some_and(|value| !value.is(Role::Function))
    };
    let names = body.parts().into_iter().filter(is_table).filter_map(|it| it.field("pattern"));
    let kept = names.filter(|name| !borrows::may_be_moved(*name, value.end_byte(), source));
    kept.map(|name| format!("({0:?}, (&Seen(&{0})).value()),", name.text(source))).collect()
}

fn declared<'tree>(node: Node<'tree>, source: &str) -> Vec<Node<'tree>> {
    let patterns = match node.kind() {
        _ if node.is(Role::Function) => node.parameters().into_iter().map(pattern_of).collect(),
        "let_declaration" if node.field("value").is_some() => vec![pattern_of(node)],
        "for_expression" => vec![pattern_of(node)],
        "match_arm" => pattern_of(node).parts().into_iter().take(1).collect(),
        "if_expression" | "while_expression" => {
            Vec::from_iter(node.field("condition").and_then(|it| it.field("pattern")))
        }
        _ => Vec::new(),
    };
    // A pattern also holds the names of types and variants, such as `Some`, and those of modules.
    let is_variable = |it: &Node| {
        matches!(it.kind(), "identifier" | "shorthand_field_identifier")
            && !it.text(source).starts_with(char::is_uppercase)
            && it.text(source) != "_"
            && it.parent().is_some_and(|parent| !parent.kind().starts_with("scoped"))
    };
    patterns.into_iter().flat_map(NodeExt::descendants).filter(is_variable).collect()
}

fn look(tracer: &str, own: &str, variables: &[Node], source: &str) -> String {
    let see = |name| format!("frogjump_see({name:?}, (&Seen(&{name})).value());");
    let sights = String::from_iter(variables.iter().map(|variable| see(variable.text(source))));
    format!("if {tracer}.look({own:?}) {{ {USE_SIGHT} {sights} }};")
}
