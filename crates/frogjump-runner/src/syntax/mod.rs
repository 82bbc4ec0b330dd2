//! Reads the structure of a source file with tree-sitter, in terms that suit all five languages.
//!
//! `outline` lists what a file defines. `entry` finds functions in that list, and
//! `isolate` removes whatever would get in its way. Every edit keeps each line at its number.

pub(crate) mod arithmetic;
mod edits;
mod entry;
mod isolate;
pub(crate) mod limited;
mod outline;
mod roles;

pub use arithmetic::whole_number;
pub use edits::Edits;
pub(crate) use edits::blanked;
pub use entry::{DEFAULT_EXPORT, Entry, Function};
pub(crate) use isolate::{isolate, later_namesakes};
pub(crate) use outline::{Description, Grammar, Item, Kind};
pub use outline::{Outline, Parameter, Scope};
pub use roles::{Role, Roles, holds};
use tree_sitter::Node;

/// Shorthands for looking at a node of a syntax tree.
pub trait NodeExt<'tree>: Copy {
    /// The part of `source` that it covers.
    fn text(self, source: &str) -> &str;
    /// The child in one of the grammar's named fields.
    fn field(self, name: &str) -> Option<Node<'tree>>;
    /// Its children, without punctuation and comments.
    fn parts(self) -> Vec<Node<'tree>>;
    /// Itself and everything in it, in the order of the text.
    fn descendants(self) -> Vec<Node<'tree>>;

    /// The text of a field, or nothing if there is no such field.
    fn field_text<'a>(self, name: &str, source: &'a str) -> &'a str {
        self.field(name).map_or("", |node| node.text(source))
    }
}

impl<'tree> NodeExt<'tree> for Node<'tree> {
    fn text(self, source: &str) -> &str {
        source.get(self.byte_range()).unwrap_or_default()
    }

    fn field(self, name: &str) -> Option<Self> {
        self.child_by_field_name(name)
    }

    fn parts(self) -> Vec<Self> {
        let mut cursor = self.walk();
        self.named_children(&mut cursor)
            .filter(|child| !child.kind().ends_with("comment"))
            .collect()
    }

    fn descendants(self) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.parts().into_iter().rev());
        }
        found
    }
}
