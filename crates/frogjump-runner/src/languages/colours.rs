//! Colours source code by the highlight queries that come with each grammar.

use std::sync::OnceLock;

use frogjump_terms::Language;
use tree_sitter::{Query, QueryCursor, StreamingIterator};

use super::grammar;
use crate::syntax::{NodeExt, limited};

const PLAIN: char = ' ';

/// One letter for each UTF-16 unit of `source`, which is how JavaScript counts a string.
///
/// The letters stand for a **k**eyword, **t**ype, **f**unction, **s**tring, **n**umber or
/// **c**omment. All else is a space, and so is the whole of a text that is too costly to parse.
pub fn colours(language: Language, source: &str) -> String {
    let mut of_bytes = vec![PLAIN; source.len()];
    if let Ok(tree) = limited::parse(grammar(language), source) {
        let query = highlight_query(language);
        let mut cursor = QueryCursor::new();
        let mut captures = cursor.captures(query, tree.root_node(), source.as_bytes());
        while let Some((found, index)) = captures.next() {
            let capture = found.captures()[*index];
            let name = query.capture_names()[capture.index as usize];
            if let Some(colour) = colour_of(name, capture.node.text(source)) {
                of_bytes[capture.node.byte_range()].fill(colour);
            }
        }
    }
    let for_each_unit = |(at, character): (usize, char)| vec![of_bytes[at]; character.len_utf16()];
    source.char_indices().flat_map(for_each_unit).collect()
}

/// Compiling a query takes far longer than running it, so each is compiled once.
fn highlight_query(language: Language) -> &'static Query {
    static QUERIES: [OnceLock<Query>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    QUERIES[language as usize].get_or_init(|| {
        let grammar = grammar(language);
        Query::new(&(grammar.language)(), &grammar.highlights.concat())
            .expect("each grammar understands its own queries")
    })
}

/// The colour for a name that a query gives to a piece of text, such as `function.method`.
fn colour_of(name: &str, text: &str) -> Option<char> {
    match name.split('.').next()? {
        "keyword" => Some('k'),
        // Python's `and` and `not` are operators.
        "operator" if text.starts_with(char::is_alphabetic) => Some('k'),
        "type" | "constructor" => Some('t'),
        "function" => Some('f'),
        "string" => Some('s'),
        "number" | "constant" => Some('n'),
        "comment" => Some('c'),
        // This is code inside a string, as in `f"{k}"`.
        "embedded" => Some(PLAIN),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_is_coloured() {
        for (language, source, wanted) in [
            (Language::Python, "def f(): return not 1 # a", "kkk f    kkkkkk kkk n ccc"),
            (Language::Cpp, "bool f() { return 1; } // a", "tttt f     kkkkkk n    cccc"),
            (Language::Java, "class A { int f() {} }", "kkkkk t   ttt f       "),
            (Language::Rust, "fn f() -> u8 { 1 }", "kk f      tt   n  "),
            (Language::JavaScript, "let a = '🐸é' + 1", "kkk     sssss   n"),
        ] {
            assert_eq!(colours(language, source), wanted, "{source}");
        }
    }

    #[test]
    fn a_text_that_is_too_costly_to_parse_stays_plain() {
        let source = format!("int x={}", "a<".repeat(30_000));
        assert_eq!(colours(Language::Cpp, &source), " ".repeat(source.len()));
    }
}
