//! `long` and `size_t` have 64 bits on LeetCode, and 32 in WebAssembly. On Windows, `long` has 32
//! too. This rewrites a solution so that its own numbers have LeetCode's widths. The library's stay
//! as they are.

use regex_lite::Captures;
use tree_sitter::Node;

use super::grammar::GRAMMAR;
use crate::messages::regex;
use crate::syntax::{Edits, NodeExt, Role, Roles};

/// The pieces of a text that matter. The body of a macro has no syntax tree, so a pattern finds them.
const PIECES: &str = concat!(
    r#"(?<kept>//.*|/\*(?s:.*?)\*/|'(?:\\.|[^'\\\n])'"#,
    // The `size_t` in these must match the library's.
    r"|\boperator\s*(?:new|delete)[^)]*|\btemplate\s*<[^>]*)",
    r#"|(?<string>"(?:\\.|[^"\\\n])*")"#,
    r"|(?<number>\.?\d[\w.']*)",
    r"|(?<cast>long[ \t]*[({])",
    r"|(?<words>(?:(?:long|unsigned|signed|int|double|const)\b[ \t]*)+)",
    r"|(?<name>\w+)",
);

/// Every line keeps its number.
pub(crate) fn widen(source: &str) -> String {
    let whole_number = regex(r"(?i)^((?:0x[0-9a-f']+|0b[01']+|[0-9']+)u?)[lz](u?)$");
    let conversion = regex(r"(%[-+ #0-9.]*)[lz]([diuxX])");
    let widen_piece = |found: &Captures| {
        let text = &found[0];
        let is = |kind| found.name(kind).is_some();
        if is("string") {
            conversion.replace_all(text, "${1}ll$2").into_owned()
        } else if is("number") {
            whole_number.replace(text, "${1}LL$2").into_owned()
        } else if is("cast") {
            // A cast of this form takes only one word.
            text.replace("long", "int64_t")
        } else if is("words") && text.matches("long").count() == 1 && !text.contains("double") {
            text.replace("long", "long long")
        } else {
            wide_name(text).into()
        }
    };
    regex(PIECES).replace_all(&widen_sizes(source), widen_piece).into_owned()
}

/// Takes our own calls out of a message, which may quote the length of an array.
pub(crate) fn as_written(message: &str) -> String {
    regex(r"frogjump::wide\((.*?\(\))\)").replace_all(message, "$1").into_owned()
}

/// What stands in for a type or a function whose width follows that of `long`.
fn wide_name(name: &str) -> &str {
    match name {
        "size_t" | "ulong" | "uintptr_t" | "uint_fast16_t" | "uint_fast32_t" => "uint64_t",
        "ssize_t" | "ptrdiff_t" | "intptr_t" | "int_fast16_t" | "int_fast32_t" => "int64_t",
        "__builtin_clzl" => "__builtin_clzll",
        "__builtin_ctzl" => "__builtin_ctzll",
        "__builtin_ffsl" => "__builtin_ffsll",
        "__builtin_popcountl" => "__builtin_popcountll",
        "atol" => "atoll",
        "labs" => "llabs",
        "lrint" => "llrint",
        "lround" => "llround",
        "stol" => "stoll",
        "stoul" => "stoull",
        "to_ulong" => "to_ullong",
        other => other,
    }
}

/// Passes each call that gives a library's `size_t` through `wide`, and each hash of the solution's
/// own through `folded`. Both are in `widths.hpp`.
fn widen_sizes(source: &str) -> String {
    let is_size = |call: Node| {
        let Some(function) = call.field("function").filter(|_| call.kind() == "call_expression")
        else {
            return false;
        };
        let is_hash = function.text(source).trim_start_matches("std::").starts_with("hash<");
        matches!(function.field_text("field", source), "size" | "length")
            || is_hash && !call.arguments().is_empty()
    };
    let is_hasher = |function: Node| {
        function.field_text("type", source).ends_with("size_t")
            && function.field_text("declarator", source).starts_with("operator()")
    };
    let is_own_hash = |value: Node| {
        value.parent().is_some_and(|it| it.is(Role::Return))
            && value.enclosing(Role::Function).is_some_and(is_hasher)
    };
    let tree = GRAMMAR.parse(source);
    let mut edits = Edits::default();
    for node in tree.root_node().descendants() {
        for (is_wrapped, wrapper) in [(is_own_hash(node), "folded"), (is_size(node), "wide")] {
            if is_wrapped {
                edits.surround(node.byte_range(), &format!(" frogjump::{wrapper}("), ")");
            }
        }
    }
    edits.apply(source)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_numbers_and_sizes_get_64_bits() {
        for (narrow, wide) in [
            ("#define ll long\nlong a;", "#define ll long long\nlong long a;"),
            ("unsigned long int a = 1UL << 2lu;", "unsigned long long int a = 1ULL << 2LLu;"),
            ("auto a = long(b) + labs(0xFl);", "auto a = int64_t(b) + llabs(0xFLL);"),
            ("std::size_t a = b[0].size();", "std::uint64_t a =  frogjump::wide(b[0].size());"),
            (r#"int a = printf("long %5ld");"#, r#"int a = printf("long %5lld");"#),
        ] {
            assert_eq!(widen(narrow), wide);
        }
    }

    #[test]
    fn what_is_wide_already_or_is_no_type_stays() {
        for text in [
            "long long a = 1LL, longest = 1'000, a1L = (long long)(b);",
            "long double a = 1.5L; // long",
            "template <size_t N> void* operator new(size_t n);",
        ] {
            assert_eq!(widen(text), text);
        }
    }
}
