//! Writes the value of a Rust variable.
//!
//! `Debug` will not do: not every type has it, and it cannot skip the far part of a large table.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::fmt::Write as _;

thread_local! {
    static MAX_LENGTH: usize = super::limit("FROGJUMP_MAX_LENGTH") as usize;
    /// The value that was last written under each name.
    static LAST_SEEN: RefCell<Vec<(&'static str, String)>> = RefCell::default();
}

/// A variable. For `(&Seen(&x)).value()`, Rust takes `Known` if it can, since that needs no second `&`.
pub(crate) struct Seen<'a, T>(pub(crate) &'a T);

pub(crate) trait Known {
    fn value(&self) -> &dyn Spell;
}

pub(crate) trait Unknown {
    fn value(&self) -> &dyn Spell {
        &Unreadable
    }
}

impl<T> Unknown for &Seen<'_, T> {}

impl<T: Spell> Known for Seen<'_, T> {
    fn value(&self) -> &dyn Spell {
        self.0
    }
}

struct Unreadable;

pub(super) fn spelled(value: &dyn Spell) -> String {
    let mut text = String::new();
    value.spell(&mut text);
    text
}

/// Writes a variable's value at a step, or only its name if the value is the last one written.
#[inline(never)]
pub(crate) fn see(name: &'static str, value: &dyn Spell) {
    let text = spelled(value);
    LAST_SEEN.with(|last_seen| {
        let mut last_seen = last_seen.borrow_mut();
        let last = last_seen
            .iter()
            .position(|(other, _)| *other == name)
            .map(|at| last_seen.swap_remove(at).1);
        let is_new = last.as_ref() != Some(&text);
        let shown = if is_new { &text[..] } else { "" };
        super::STEP_BYTES_LEFT.with(|left| left.set(left.get() - shown.len() as i64));
        super::write_line(format!("see {name} {shown}"));
        last_seen.push((name, text));
    });
}

/// A value that can be written in the form that the runner reads.
pub(crate) trait Spell {
    fn spell(&self, text: &mut String);
}

/// Writes items between two brackets. An item of a map comes with its value.
#[inline(never)]
fn spell_all(
    brackets: &str,
    items: &mut dyn Iterator<Item = (&dyn Spell, Option<&dyn Spell>)>,
    text: &mut String,
) {
    let most = if brackets == "[]" { MAX_LENGTH.with(|most| *most) } else { usize::MAX };
    *text += &brackets[..1];
    for (item, value) in items.take(most) {
        item.spell(text);
        if let Some(value) = value {
            text.push(':');
            value.spell(text);
        }
        text.push(',');
    }
    *text += &brackets[1..];
}

/// Writes a string as JSON does.
fn spell_string(string: &str, text: &mut String) {
    text.push('"');
    for c in string.chars() {
        match c {
            '\0'..='\x1f' | '"' | '\\' => *text += &format!("\\u{:04x}", c as u32),
            _ => text.push(c),
        }
    }
    text.push('"');
}

/// Implements `Spell` for each `[generics] type`, all with the same body.
macro_rules! spell {
    ($([$($generics:tt)*] $type:ty),* => |$it:ident, $text:ident| $body:expr) => {
        $(impl<$($generics)*> Spell for $type {
            fn spell(&self, $text: &mut String) {
                let $it = self;
                $body;
            }
        })*
    };
}

spell!([] bool, [] i8, [] i16, [] i32, [] i64, [] i128, [] isize, [] u8, [] u16, [] u32, [] u64, [] u128,
    [] usize, [] f32, [] f64 => |it, text| write!(text, "{it:?}").ok());
spell!([] str, [] String => |it, text| spell_string(it, text));
spell!([] char => |it, text| spell_string(&it.to_string(), text));
spell!([T: Spell + ?Sized] &T, [T: Spell + ?Sized] &mut T, [T: Spell + ?Sized] Box<T> => |it, text| (**it).spell(text));
spell!([] Unreadable => |_it, text| text.push('?'));
spell!([T: Spell] Option<T> => |it, text| match it {
    Some(value) => value.spell(text),
    None => *text += "null",
});
spell!([T: Spell] [T], [T: Spell, const N: usize] [T; N], [T: Spell] Vec<T>, [T: Spell] VecDeque<T>, [T: Spell] BinaryHeap<T>
    => |it, text| spell_all("[]", &mut it.iter().map(|item| (item as _, None)), text));
spell!([T: Spell, S] HashSet<T, S>, [T: Spell] BTreeSet<T>
    => |it, text| spell_all("{}", &mut it.iter().map(|item| (item as _, None)), text));
spell!([K: Spell, V: Spell, S] HashMap<K, V, S>, [K: Spell, V: Spell] BTreeMap<K, V>
    => |it, text| spell_all("{}", &mut it.iter().map(|(key, value)| (key as _, Some(value as _))), text));
spell!([A: Spell, B: Spell] (A, B)
    => |it, text| spell_all("()", &mut [(&it.0 as _, None), (&it.1 as _, None)].into_iter(), text));
spell!([A: Spell, B: Spell, C: Spell] (A, B, C)
    => |it, text| spell_all("()", &mut [(&it.0 as _, None), (&it.1 as _, None), (&it.2 as _, None)].into_iter(), text));
