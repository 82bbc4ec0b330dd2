//! The places where a collection is made, or is read, tested or written by a key.

use frogjump_runner::syntax::{NodeExt, Role, Roles};
use tree_sitter::Node;

use super::{Code, body_of, is_exit, is_indexed, is_read};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    /// It gets the value for the key.
    Read,
    /// It asks whether the key is there.
    Test,
    Write,
}

pub(crate) struct Access<'a> {
    /// The whole expression, such as `memo[i][k]` or `seen.add(key)`.
    pub(crate) node: Node<'a>,
    pub(crate) collection: Node<'a>,
    /// The collection's name, without `self.` or `this.`.
    pub(crate) name: &'a str,
    /// One for each pair of brackets.
    pub(crate) keys: Vec<Node<'a>>,
    pub(crate) kind: Use,
}

impl<'a> Access<'a> {
    /// The `if` that holds it, if that `if` leaves the function or the round of a loop.
    pub(crate) fn exit(&self) -> Option<Node<'a>> {
        let mut outward = self
            .node
            .ancestors()
            .take_while(|it| !matches!(it.role(), Role::Function | Role::Loop));
        outward.find(|it| it.is(Role::If)).filter(|&it| body_of(it).into_iter().any(is_exit))
    }
}

fn own_name(path: &str) -> &str {
    path.rsplit(['.', '>']).next().unwrap_or(path)
}

impl<'a> Code<'a> {
    /// Every access to a collection other than the input.
    pub(crate) fn accesses(&self) -> Vec<Access<'a>> {
        self.nodes.iter().filter_map(|&node| self.access(node)).collect()
    }

    pub(crate) fn access(&self, node: Node<'a>) -> Option<Access<'a>> {
        let (mut collection, key, kind) = match node.role() {
            Role::Subscript if !is_indexed(node) => {
                let (base, index) = node.base_and_index()?;
                (base, index, if is_read(self, node) { Use::Read } else { Use::Write })
            }
            Role::Binary if ["in", "not in"].contains(&self.operator(node)) => {
                let (key, _, collection) = node.sides(self.source)?;
                (collection, key, Use::Test)
            }
            Role::Call => {
                let kind = match self.called(node) {
                    "get" | "at" | "getOrDefault" => Use::Read,
                    "has" | "count" | "find" | "contains" | "containsKey" | "contains_key" => {
                        Use::Test
                    }
                    "add" | "insert" | "emplace" | "put" | "set" => Use::Write,
                    _ => return None,
                };
                (node.callee()?.0?, *node.arguments().first()?, kind)
            }
            _ => return None,
        };
        // Rust borrows a key to look it up.
        let borrowed = key.field("value").filter(|_| key.kind() == "reference_expression");
        let mut keys = vec![borrowed.map_or(key, Roles::bare)];
        while let Some((base, index)) = collection.base_and_index() {
            keys.insert(0, index);
            collection = base;
        }
        let name = own_name(self.text(collection));
        (!self.is_input(collection)).then_some(Access { node, collection, name, keys, kind })
    }

    /// The declarations of a collection, and the statements that give it its first values.
    pub(crate) fn makings_of(&self, name: &str) -> Vec<Node<'a>> {
        let is_it = |node: &Node| own_name(self.text(*node)) == name;
        let declarations = self.variables.named(name).into_iter().map(|it| it.declaration);
        let assignments =
            self.all(Role::Assignment).filter(|it| it.parts().first().is_some_and(is_it));
        let fillings = self.all(Role::Call).filter(|&call| {
            let targets = [call.callee().and_then(|it| it.0), call.arguments().first().copied()];
            ["assign", "resize", "memset", "fill"].contains(&self.called(call))
                && targets.iter().flatten().any(is_it)
        });
        let mut makings = Vec::from_iter(declarations.chain(assignments).chain(fillings));
        makings.sort_by_key(Node::start_byte);
        makings.dedup();
        makings
    }
}
