//! Reads a value as a tracer writes it.
//!
//! Lists are in `[]`, sets and maps in `{}`, and tuples in `()`. Strings are written as in JSON.

use frogjump_terms::{Datum, Table};

/// Deeper nesting holds no table of states, and is passed over.
const MAX_DEPTH: usize = 4;

/// A text that is cut off gives the items that it has.
pub(super) fn parse(text: &str) -> Datum {
    Parser { rest: text }.value(0)
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: usize) -> Datum {
        self.rest = self.rest.trim_ascii_start();
        if self.rest.starts_with('"') {
            let mut strings = serde_json::Deserializer::from_str(self.rest).into_iter();
            let text = strings.next().and_then(Result::ok);
            self.rest = if text.is_some() { &self.rest[strings.byte_offset()..] } else { "" };
            return text.map_or(Datum::Other("?".into()), Datum::Text);
        }
        // A name before brackets, as in `Some(3)`, adds nothing.
        let word = self.take_until(|c| !c.is_ascii_alphanumeric() && !"-+._?".contains(c));
        if depth > MAX_DEPTH {
            Datum::Other("?".into())
        } else if self.skip('[') {
            let items = self.items(']', depth).into_iter().take(Table::MAX_LENGTH);
            Datum::List(items.map(|(item, _)| item).collect())
        } else if self.skip('(') {
            let mut parts =
                Vec::from_iter(self.items(')', depth).into_iter().map(|(part, _)| part));
            if parts.len() == 1 { parts.remove(0) } else { Datum::Tuple(parts) }
        } else if self.skip('{') {
            set_or_map(self.items('}', depth))
        } else {
            let parsed = word.parse().map(Datum::Whole).or_else(|_| word.parse().map(Datum::Bool));
            parsed.unwrap_or_else(|_| Datum::Other(word.into()))
        }
    }

    /// Each item up to `closer`, with the value after its colon if it has one.
    fn items(&mut self, closer: char, depth: usize) -> Vec<(Datum, Option<Datum>)> {
        let mut items = Vec::new();
        while !self.skip(closer) && !self.rest.is_empty() {
            let item = self.value(depth + 1);
            items.push((item, self.skip(':').then(|| self.value(depth + 1))));
            self.take_until(|c| c == ',' || c == closer);
            self.skip(',');
        }
        items
    }

    /// Passes over spaces, and then over `sign` if it is next.
    fn skip(&mut self, sign: char) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }
}

/// The order of a hash table means nothing, so the items are sorted.
fn set_or_map(mut items: Vec<(Datum, Option<Datum>)>) -> Datum {
    items.sort();
    if items.iter().all(|(_, value)| value.is_none()) {
        return Datum::Set(items.into_iter().map(|(member, _)| member).collect());
    }
    Datum::Map(items.into_iter().filter_map(|(key, value)| Some((key, value?))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_known_to_be_cut() {
        let table = Table::new("dp".into(), parse(&format!("{{7: {:?}}}", [1; 100])));
        assert_eq!((table.rows.len(), table.cut_columns), (Table::MAX_LENGTH, [1].into()));
    }

    #[test]
    fn a_string_stays_as_it_is_with_its_control_characters_escaped() {
        let text = r#"{"(3, 2)": "青蛙é", "a\"]\\": "\u001b\n"}"#;
        assert_eq!(parse(text).to_string(), text.replace("u001b", "u{1b}"));
    }

    #[test]
    fn each_number_gets_the_keys_that_lead_to_it() {
        let rows = |text: &str| parse(text).rows();
        assert_eq!(rows("{3: {2, 1}, 0: {0}, 4: {}}"), [[0, 0], [3, 1], [3, 2]]);
        assert_eq!(
            rows("[[true, None], [Some(false), -1"),
            [[0, 0, 1], [0, 1, i64::MIN], [1, 0, 0], [1, 1, -1]]
        );
        assert_eq!(rows(r#"{(3, 2): false, "5#2": true}"#), [[5, 2, 1], [3, 2, 0]]);
        assert_eq!(rows(&"[".repeat(100_000)).len(), 1);
    }
}
