//! The value of one of a solution's variables.

use std::fmt;

use serde::{Serialize, Serializer};

/// What a variable holds, in a form that suits every language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Datum {
    /// True or false.
    Bool(bool),
    /// A whole number.
    Whole(i64),
    /// A string.
    Text(String),
    /// Anything else as the tracer wrote it, such as `null`, `0.5`, or `?` for what it cannot read.
    Other(String),
    /// A pair or a longer tuple.
    Tuple(Vec<Datum>),
    /// The first [`Table::MAX_LENGTH`](crate::Table::MAX_LENGTH) items of a list, an array or a queue.
    List(Vec<Datum>),
    /// The members of a set, in ascending order.
    Set(Vec<Datum>),
    /// The keys of a map in ascending order, each with its value.
    Map(Vec<(Datum, Datum)>),
}

impl Datum {
    /// Whether it is a list, a set or a map.
    pub fn is_container(&self) -> bool {
        matches!(self, Self::List(_) | Self::Set(_) | Self::Map(_))
    }

    /// The items of a list with their indexes, or the values of a map with their keys.
    pub fn entries(&self) -> Vec<(Self, &Self)> {
        match self {
            Self::List(items) => (0..).map(Self::Whole).zip(items).collect(),
            Self::Map(pairs) => pairs.iter().map(|(key, value)| (key.clone(), value)).collect(),
            _ => Vec::new(),
        }
    }

    /// A row for each number in it: the indexes and keys that lead to the number, then the number.
    ///
    /// False is 0 and true is 1, so `{5: [true]}` has the row 5, 0, 1. The numbers in a string count
    /// as a tuple, as in the key "5,2". What is no number is `i64::MIN`.
    pub fn rows(&self) -> Vec<Vec<i64>> {
        match self {
            Self::Bool(truth) => vec![vec![i64::from(*truth)]],
            Self::Whole(number) => vec![vec![*number]],
            Self::Other(_) => vec![vec![i64::MIN]],
            Self::Text(text) => {
                let words = text.split(|c: char| !c.is_ascii_digit());
                vec![words.filter_map(|digits| digits.parse().ok()).collect()]
            }
            Self::Tuple(parts) => vec![parts.iter().flat_map(Self::rows).flatten().collect()],
            Self::Set(members) => members.iter().flat_map(Self::rows).collect(),
            Self::List(_) | Self::Map(_) => {
                let mut rows = Vec::new();
                for (key, value) in self.entries() {
                    let keys = key.rows().concat();
                    rows.extend(value.rows().iter().map(|row| [&keys[..], row].concat()));
                }
                rows
            }
        }
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |items: &[Self]| Vec::from_iter(items.iter().map(Self::to_string)).join(", ");
        match self {
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Whole(number) => write!(f, "{number}"),
            Self::Text(text) => {
                let is_escaped = |c: char| c.is_control() || c == '"' || c == '\\';
                let spell =
                    |c: char| if is_escaped(c) { c.escape_default().to_string() } else { c.into() };
                write!(f, "\"{}\"", String::from_iter(text.chars().map(spell)))
            }
            Self::Other(text) => write!(f, "{text}"),
            Self::Tuple(parts) => write!(f, "({})", listed(parts)),
            Self::List(items) => write!(f, "[{}]", listed(items)),
            Self::Set(members) => write!(f, "{{{}}}", listed(members)),
            Self::Map(pairs) => {
                let pairs = pairs.iter().map(|(key, value)| format!("{key}: {value}"));
                write!(f, "{{{}}}", Vec::from_iter(pairs).join(", "))
            }
        }
    }
}

/// In JSON, a tuple or a set is an array, and a map is an object.
impl Serialize for Datum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name =
            |key: &Self| if let Self::Text(text) = key { text.clone() } else { key.to_string() };
        match self {
            Self::Bool(truth) => serializer.serialize_bool(*truth),
            Self::Whole(number) => serializer.serialize_i64(*number),
            Self::Other(text) if text == "null" => serializer.serialize_none(),
            Self::Text(text) | Self::Other(text) => serializer.serialize_str(text),
            Self::Tuple(items) | Self::List(items) | Self::Set(items) => {
                serializer.collect_seq(items)
            }
            Self::Map(pairs) => {
                serializer.collect_map(pairs.iter().map(|(key, value)| (name(key), value)))
            }
        }
    }
}
