//! The list of what a file defines and does, outside the bodies of its functions.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

use super::{NodeExt, limited};
use crate::limits::MAX_ITEMS;

/// No solution nests classes and modules deeper. The limit keeps a freak file off the stack.
const MAX_NESTING: usize = 16;
/// Each member keeps a copy of its class's name, so a class with a longer name is not looked into.
const LONGEST_SCOPE_NAME: usize = 256;

/// How to read one language.
pub(crate) struct Grammar {
    pub(crate) language: fn() -> tree_sitter::Language,
    /// The queries that name the parts of a text, for colouring.
    pub(crate) highlights: &'static [&'static str],
    /// Says what a statement or a member of a class is.
    pub(crate) describe: for<'tree> fn(Node<'tree>, &str) -> Description<'tree>,
    /// Text that the grammar does not know, and what to parse in its place, of the same length.
    pub(crate) stand_ins: &'static [(&'static str, &'static str)],
    /// Kinds of node that belong to the item after them, such as an attribute.
    pub(crate) prefixes: &'static [&'static str],
    /// Whether functions of one name may differ by their parameters.
    pub(crate) has_overloads: bool,
    /// One character that stands for something that is removed, where nothing could be an error.
    pub(crate) filler: &'static str,
}

impl Grammar {
    /// Parses with no limit, so the text must be made from a file that is within the limits.
    pub(crate) fn parse(&self, source: &str) -> Tree {
        self.parser().parse(self.with_stand_ins(source), None).expect("nothing cancels the parser")
    }

    pub(super) fn parser(&self) -> Parser {
        let mut parser = Parser::new();
        parser.set_language(&(self.language)()).expect("the grammars match the parser's version");
        parser
    }

    pub(super) fn with_stand_ins(&self, source: &str) -> String {
        let replace = |text: String, &(unknown, known): &(&str, &str)| text.replace(unknown, known);
        self.stand_ins.iter().fold(source.to_owned(), replace)
    }
}

/// What a language says about one node.
pub(crate) struct Description<'tree> {
    pub(crate) kind: Kind,
    pub(crate) name: String,
    /// The class that it belongs to, if it is written outside that class.
    pub(crate) owner: Option<String>,
    /// The node that holds its members.
    pub(crate) body: Option<Node<'tree>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// A function with a body. The receiver, such as `self`, is not among its parameters.
    Function(Vec<Parameter>),
    /// A function that nothing calls by name, because it implements an interface.
    Override(Vec<Parameter>),
    Class,
    /// More members for a class, such as an `impl` block in Rust.
    Extension,
    Module,
    /// Something whose members stand in the scope around it, such as an `#if` block.
    Group,
    /// Anything else that gives a name its meaning, such as a variable or a type alias.
    Declaration,
    Statement,
}

impl Kind {
    pub(crate) fn named<'tree>(self, name: &str) -> Description<'tree> {
        Description { kind: self, name: name.into(), owner: None, body: None }
    }

    pub(crate) fn around<'tree>(self, name: &str, body: Option<Node<'tree>>) -> Description<'tree> {
        Description { body, ..self.named(name) }
    }
}

/// One parameter of a function.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub(crate) name: String,
    /// Its type as written, or nothing.
    pub(crate) type_name: String,
    pub(crate) is_required: bool,
}

/// A class or a module that something is in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scope {
    pub(crate) name: String,
    pub(crate) is_class: bool,
}

/// A definition or a statement.
#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) kind: Kind,
    pub(crate) name: String,
    /// Outermost first.
    pub(crate) scopes: Vec<Scope>,
    pub(crate) range: Range<usize>,
    /// From 1. For a member of a class, it is the line of the member.
    pub(crate) line: usize,
    /// Every name that occurs in it.
    pub(crate) mentions: HashSet<String>,
}

impl Item {
    pub(crate) fn parameters(&self) -> Option<&[Parameter]> {
        match &self.kind {
            Kind::Function(parameters) | Kind::Override(parameters) => Some(parameters),
            _ => None,
        }
    }

    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.range.start <= other.range.start && other.range.end <= self.range.end
    }
}

/// What a file defines.
#[derive(Clone)]
pub struct Outline {
    /// In the order of the text, so a class comes before its members.
    pub(crate) items: Vec<Item>,
    /// Every name that occurs in the file, outside comments and strings.
    pub mentions: HashSet<String>,
}

impl Outline {
    /// Outlines a user's file, or says which limit it is over.
    pub(crate) fn within_limits(grammar: &Grammar, source: &str) -> Result<Self, String> {
        let outline = Self::of_tree(grammar, source, &limited::parse(grammar, source)?);
        if outline.items.len() > MAX_ITEMS {
            return Err(format!("it is over the limit of {MAX_ITEMS} definitions and statements"));
        }
        Ok(outline)
    }

    /// Outlines a text that was made from a file within the limits.
    pub(crate) fn new(grammar: &Grammar, source: &str) -> Self {
        Self::of_tree(grammar, source, &grammar.parse(source))
    }

    fn of_tree(grammar: &Grammar, source: &str, tree: &Tree) -> Self {
        let mut outline = Self { items: Vec::new(), mentions: names_in(tree.root_node(), source) };
        outline.add_members(grammar, source, tree.root_node(), &[], 0);
        outline
    }

    fn add_members(
        &mut self,
        grammar: &Grammar,
        source: &str,
        parent: Node,
        scopes: &[Scope],
        depth: usize,
    ) {
        for (node, start) in members(grammar, parent) {
            let Description { kind, name, owner, body } = (grammar.describe)(node, source);
            let mut scopes = scopes.to_vec();
            scopes.extend(owner.map(|name| Scope { name, is_class: true }));
            let mut inner_scopes = scopes.clone();
            if kind != Kind::Group {
                inner_scopes.push(Scope { name: name.clone(), is_class: kind != Kind::Module });
                let range = start..node.end_byte();
                let line = node.start_position().row + 1;
                let mentions = names_in(node, source);
                self.items.push(Item { kind, name, scopes, range, line, mentions });
            }
            let has_short_names = inner_scopes.iter().all(|it| it.name.len() <= LONGEST_SCOPE_NAME);
            if let Some(body) = body.filter(|_| depth < MAX_NESTING && has_short_names) {
                self.add_members(grammar, source, body, &inner_scopes, depth + 1);
            }
        }
    }

    /// Whether `name` occurs in anything but what lies at `range`.
    pub fn is_used_outside(&self, name: &str, range: &Range<usize>) -> bool {
        let is_apart =
            |item: &&Item| item.range.end <= range.start || range.end <= item.range.start;
        self.items.iter().filter(is_apart).any(|item| item.mentions.contains(name))
    }
}

/// The parts of `parent`, each with the byte at which it starts if its prefixes are counted in.
fn members<'tree>(grammar: &Grammar, parent: Node<'tree>) -> Vec<(Node<'tree>, usize)> {
    let mut members = Vec::new();
    let mut prefix_start = None;
    for child in parent.children(&mut parent.walk()) {
        let start = prefix_start.unwrap_or(child.start_byte());
        prefix_start = grammar.prefixes.contains(&child.kind()).then_some(start);
        if child.is_named() && !child.kind().ends_with("comment") {
            members.push((child, start));
        }
    }
    members
}

fn names_in(node: Node, source: &str) -> HashSet<String> {
    let is_name = |node: &Node| node.kind().contains("identifier") && node.child_count() == 0;
    let names = node.descendants().into_iter().filter(is_name);
    names.map(|name| name.text(source).to_owned()).collect()
}
