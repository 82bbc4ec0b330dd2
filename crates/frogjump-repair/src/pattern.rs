//! Structural patterns, in the manner of [ast-grep](https://ast-grep.github.io/).
//!
//! A pattern is written in JavaScript, and is compared with code by the roles of the nodes. So one
//! pattern serves all five languages, whatever brackets, braces and spaces the code has.
//!
//! | in a pattern | matches |
//! | --- | --- |
//! | `$A`, `$B`, `$C` | anything |
//! | `$N`, `$M` | an expression that is a whole number |
//! | `$K` | a whole number that is written out |
//! | `$V` | a variable that holds a whole number |
//! | `$SEARCH` | an expression that calls one of the file's own functions |
//! | `length($A)` | the length of a collection |

use frogjump_runner::syntax::{NodeExt, Role, Roles};
use tree_sitter::Node;

use crate::code::{Code, Sort};

/// What each `$` name has matched.
pub(crate) type Captures<'a> = Vec<(&'static str, Node<'a>)>;

pub(crate) struct Matcher<'code, 'a> {
    code: &'code Code<'a>,
    pattern: &'static str,
    captures: Captures<'a>,
}

impl<'code, 'a> Matcher<'code, 'a> {
    /// The captures, if `node` matches `root`, which is the syntax tree of `pattern`.
    pub(crate) fn captures(
        code: &'code Code<'a>,
        (root, pattern): (Node, &'static str),
        node: Node<'a>,
    ) -> Option<Captures<'a>> {
        let mut matcher = Self { code, pattern, captures: Vec::new() };
        matcher.matches(root, node).then_some(matcher.captures)
    }

    fn matches(&mut self, wanted: Node, node: Node<'a>) -> bool {
        let (wanted, node) = (wanted.bare(), node.bare());
        let (code, word) = (self.code, wanted.text(self.pattern));
        match wanted.role() {
            Role::Name if word.starts_with('$') => self.capture(word, node),
            Role::Call => self.matches_call(wanted, node),
            Role::Number | Role::Unary if word.parse::<i64>().is_ok() => {
                code.constant(node) == word.parse().ok()
            }
            role if role != node.role() => false,
            Role::Name | Role::Truth => word.eq_ignore_ascii_case(code.text(node)),
            Role::Unary => code.is_negation(node) && self.match_all(wanted.parts(), node.parts()),
            Role::Subscript => match (wanted.base_and_index(), node.base_and_index()) {
                (Some(wanted), Some(found)) => {
                    self.match_all(<[_; 2]>::from(wanted), <[_; 2]>::from(found))
                }
                _ => false,
            },
            _ => {
                wanted.operator(self.pattern) == code.operator(node)
                    && self.match_all(wanted.parts(), node.parts())
            }
        }
    }

    fn match_all<'p>(
        &mut self,
        wanted: impl AsRef<[Node<'p>]>,
        nodes: impl AsRef<[Node<'a>]>,
    ) -> bool {
        let (wanted, nodes) = (wanted.as_ref(), nodes.as_ref());
        wanted.len() == nodes.len()
            && wanted.iter().zip(nodes).all(|(&wanted, &node)| self.matches(wanted, node))
    }

    fn matches_call(&mut self, wanted: Node, node: Node<'a>) -> bool {
        let Some((object, name)) = wanted.callee() else { return false };
        let name = name.text(self.pattern);
        if name == "length" {
            return self.match_all(wanted.arguments(), self.code.measured(node).as_slice());
        }
        let Some((found_object, _)) = node.callee() else { return false };
        name == self.code.called(node)
            && (object.is_none() || self.match_all(object.as_slice(), found_object.as_slice()))
            && self.match_all(wanted.arguments(), node.arguments())
    }

    fn capture(&mut self, name: &'static str, node: Node<'a>) -> bool {
        let code = self.code;
        if let Some(&(_, earlier)) = self.captures.iter().find(|(other, _)| *other == name) {
            return code.text(earlier) == code.text(node);
        }
        self.captures.push((name, node));
        match name {
            "$N" | "$M" => code.is_number(node),
            "$K" => code.constant(node).is_some(),
            "$V" => code.variables.sort_of_use(node) == Some(Sort::Number),
            "$SEARCH" => code.searches(node),
            _ => true,
        }
    }
}
