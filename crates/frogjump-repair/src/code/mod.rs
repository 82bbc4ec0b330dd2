//! A solution's syntax tree, with the questions that rules ask about it.

mod accesses;
mod dialect;
mod layout;
mod places;
mod variables;

use std::collections::HashMap;

use frogjump_judge::{Facts, Traits};
use frogjump_runner::Unit;
use frogjump_runner::syntax::{NodeExt, Role, Roles, holds, whole_number};
use frogjump_terms::Language;
use tree_sitter::{Node, Tree};

pub(crate) use accesses::{Access, Use};
pub(crate) use dialect::Dialect;
pub(crate) use layout::{body_of, is_in_block, is_statement, statement_of};
pub(crate) use places::*;
pub(crate) use variables::{Sort, Variable, Variables};

use crate::template::Expression;

/// Listing the patches takes the square of the code's size. A solution of 50 lines has 700 nodes.
const MOST_NODES: usize = 3_000;
/// The methods that put something into a collection.
pub(crate) const ADDERS: &str =
    "add insert emplace append push push_back emplace_back offer put set appendleft heappush";

pub(crate) fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is valid")
}

/// What kind of code a unit is, unless it is too large to tell.
pub fn traits(unit: &Unit) -> Option<Traits> {
    let (tree, facts) = (frogjump_runner::parse(unit.language, &unit.text), Facts::default());
    let code = Code::new(unit, &tree, &facts)?;
    let is_callback = |it: Node| it.enclosing(Role::Function).is_some();
    Some(Traits {
        repeats: code.nodes.iter().any(|it| it.is(Role::Loop) || it.kind() == "for_in_clause")
            || code.all(Role::Function).any(is_callback),
        recurses: code.all(Role::Function).any(|function| code.is_recursive(function)),
        records: code.accesses().iter().any(|access| access.kind == Use::Write)
            || code.nodes.iter().any(|&it| code.is_addition(it) || it.kind() == "decorator"),
    })
}

pub(crate) struct Code<'a> {
    pub(crate) language: Language,
    pub(crate) source: &'a str,
    pub(crate) facts: &'a Facts,
    pub(crate) dialect: Dialect,
    pub(crate) variables: Variables<'a>,
    /// The function that the judge calls.
    pub(crate) entry: Option<Node<'a>>,
    /// The names under which the input is known: the parameter first, and whatever is given its value.
    pub(crate) inputs: Vec<&'a str>,
    /// The nodes of the code that is used, in the order of the text.
    pub(crate) nodes: Vec<Node<'a>>,
}

impl<'a> Code<'a> {
    /// `tree` is that of the unit's text. There is no code if that is too large.
    pub(crate) fn new(unit: &'a Unit, tree: &'a Tree, facts: &'a Facts) -> Option<Self> {
        let (language, source) = (unit.language, &*unit.text);
        let nodes = used_nodes(unit, tree.root_node())?;
        let is_entry = |it: &Node| it.is(Role::Function) && name_of(*it, source) == unit.entry.name;
        let mut code = Self {
            language,
            source,
            facts,
            dialect: Dialect::of(language, source),
            variables: Variables::new(language, source, &nodes),
            entry: nodes.iter().copied().find(is_entry),
            inputs: Vec::new(),
            nodes,
        };
        code.inputs = code.names_of_input(unit.input_name());
        Some(code)
    }

    pub(crate) fn text(&self, node: Node) -> &'a str {
        node.text(self.source)
    }

    pub(crate) fn expression(&self, node: Node) -> Expression {
        Expression::of(node, self.text(node), self.operator(node))
    }

    pub(crate) fn all(&self, role: Role) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |node| node.is(role))
    }

    /// The nodes of a role in `outer`.
    pub(crate) fn within(&self, outer: Node, role: Role) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |&node| holds(outer, node) && node.is(role))
    }

    /// A node's operator, as C++ spells it.
    pub(crate) fn operator(&self, node: Node) -> &'a str {
        match node.operator(self.source) {
            "and" => "&&",
            "or" => "||",
            "===" | "is" => "==",
            "!==" | "is not" => "!=",
            other => other,
        }
    }

    pub(crate) fn is_negation(&self, node: Node) -> bool {
        node.is(Role::Unary) && self.text(node).starts_with(['!', 'n'])
    }

    /// The value of a whole number that is written out, with its sign.
    pub(crate) fn constant(&self, node: Node) -> Option<i64> {
        let is_signed = |it: Node| it.is(Role::Unary) && self.text(it).starts_with('-');
        let is_constant = node.is(Role::Number) && !node.parent().is_some_and(is_signed)
            || is_signed(node)
            || node.kind() == "preproc_arg";
        let text = self.text(node).trim();
        let size = is_constant.then(|| whole_number(text.trim_start_matches('-')))??;
        i64::try_from(size).ok().map(|size| if text.starts_with('-') { -size } else { size })
    }

    /// The name of the function that a call calls.
    pub(crate) fn called(&self, call: Node) -> &'a str {
        call.callee().map_or("", |(_, name)| self.text(name))
    }

    /// Whether it calls a method that puts something into a collection.
    pub(crate) fn is_addition(&self, call: Node) -> bool {
        matches!(call.callee(), Some((Some(_), _)))
            && ADDERS.split(' ').any(|adder| adder == self.called(call))
    }

    /// The collection whose length an expression is.
    pub(crate) fn measured(&self, node: Node<'a>) -> Option<Node<'a>> {
        let is_length = |name: Node| ["len", "size", "length"].contains(&self.text(name));
        let is_called = node.parent().is_some_and(|it| it.field("function") == Some(node));
        match (node.callee(), &node.parts()[..]) {
            (Some((object, name)), _) if is_length(name) => object.or(node.arguments().pop()),
            (_, &[object, name]) if node.is(Role::Member) && !is_called => {
                is_length(name).then_some(object)
            }
            _ => None,
        }
    }

    pub(crate) fn name_of(&self, function: Node) -> &'a str {
        name_of(function, self.source)
    }

    /// Whether it calls one of the file's own functions.
    pub(crate) fn is_own_call(&self, call: Node) -> bool {
        let name = self.called(call);
        // In C++, a lambda calls itself through a parameter.
        !name.is_empty()
            && (name == "self" || self.all(Role::Function).any(|it| self.name_of(it) == name))
    }

    /// Whether an expression has a call of one of the file's own functions in it.
    pub(crate) fn searches(&self, node: Node) -> bool {
        self.within(node, Role::Call).any(|call| self.is_own_call(call))
    }

    /// The calls that a function makes to itself.
    pub(crate) fn recursive_calls(&self, function: Node) -> Vec<Node<'a>> {
        let names = [self.name_of(function), "self"];
        let calls = self.within(function, Role::Call);
        calls.filter(|&call| !names[0].is_empty() && names.contains(&self.called(call))).collect()
    }

    pub(crate) fn is_recursive(&self, function: Node) -> bool {
        !self.recursive_calls(function).is_empty()
    }

    /// Whether an expression is a whole number, as far as its text shows.
    pub(crate) fn is_number(&self, node: Node<'a>) -> bool {
        let is_collection = |it: &Node| matches!(it.role(), Role::List | Role::Text);
        let has_only_numbers = || self.all(Role::Truth).next().is_none();
        match node.role() {
            _ if self.constant(node).is_some() || self.measured(node).is_some() => true,
            Role::Parentheses | Role::Cast => node.parts().into_iter().any(|it| self.is_number(it)),
            Role::Binary => {
                ["+", "-", "*", "/", "//", "%"].contains(&self.operator(node))
                    && !node.parts().iter().any(is_collection)
            }
            Role::Subscript => node.base_and_index().is_some_and(|(base, _)| {
                self.is_input(base) || has_only_numbers() && !is_indexed(node)
            }),
            Role::Call if self.is_own_call(node) => has_only_numbers(),
            Role::Call => ["back", "abs", "min", "max"].contains(&self.called(node)),
            Role::Member => node
                .parts()
                .pop()
                .is_some_and(|name| self.variables.sort_of(self.text(name)) == Some(Sort::Number)),
            _ => self.variables.sort_of_use(node) == Some(Sort::Number),
        }
    }

    /// Whether every variable in an expression can be used at another place.
    pub(crate) fn is_known_at(&self, expression: Node, at: Node) -> bool {
        let is_variable = |&it: &Node| self.variables.sort_of_use(it).is_some();
        let mut names = expression.descendants().into_iter().filter(is_variable);
        names.all(|name| self.variables.is_visible(self.text(name), at))
    }

    /// The first statement of the function that the judge calls.
    pub(crate) fn opening(&self) -> Option<Node<'a>> {
        self.first_statement(self.entry?)
    }

    /// One of the `choices` that the file does not use as a name yet.
    pub(crate) fn new_name(&self, choices: [&'static str; 3]) -> &'static str {
        let is_free = |name: &&str| self.nodes.iter().all(|&node| self.text(node) != *name);
        choices.into_iter().find(is_free).unwrap_or(choices[2])
    }

    fn names_of_input(&self, input: &'a str) -> Vec<&'a str> {
        let mut names = vec![input];
        let is_input = |it: &Node| self.text(*it).trim_start_matches('&') == input;
        for &node in &self.nodes {
            let name = match (&node.parts()[..], node.arguments().iter().position(is_input)) {
                ([left, right], _) if node.is(Role::Assignment) && is_input(right) => {
                    Some(self.text(*left))
                }
                (_, Some(place)) => self
                    .all(Role::Function)
                    .find(|&it| self.name_of(it) == self.called(node))
                    .and_then(|it| Some(self.variables.parameters(it).get(place)?.name)),
                _ => None,
            };
            names.extend(name.filter(|name| !names.contains(name)));
        }
        names
    }

    pub(crate) fn is_input(&self, node: Node) -> bool {
        self.inputs.contains(&self.text(node))
    }
}

/// A function's own name, or that of the variable that holds it.
fn name_of<'a>(function: Node, source: &'a str) -> &'a str {
    let holder =
        function.parent().filter(|it| it.field("value").or(it.field("right")) == Some(function));
    let named = holder.unwrap_or(function);
    let mut name =
        ["name", "declarator", "left", "pattern"].into_iter().find_map(|it| named.field(it));
    while let Some(inner) = name.and_then(|it| it.field("declarator")) {
        name = Some(inner);
    }
    name.map_or("", |name| name.text(source).rsplit(['.', ':']).next().unwrap_or_default())
}

/// The nodes outside the functions that nothing calls, unless they are too many.
fn used_nodes<'a>(unit: &Unit, root: Node<'a>) -> Option<Vec<Node<'a>>> {
    const CALLED_UNSEEN: [&str; 5] = ["constructor", "equals", "hashCode", "compare", "compareTo"];
    let mut nodes = root.descendants();
    let mut mentions = HashMap::new();
    for word in nodes.iter().filter(|node| node.child_count() == 0) {
        *mentions.entry(word.text(&unit.text)).or_insert(0) += 1;
    }
    let mut unused_until = 0;
    nodes.retain(|&node| {
        let name = if node.is(Role::Function) { name_of(node, &unit.text) } else { "" };
        let is_called =
            name == unit.entry.name || name.starts_with("__") || CALLED_UNSEEN.contains(&name);
        if mentions.get(name) == Some(&1) && !is_called && !name.is_empty() {
            unused_until = unused_until.max(node.end_byte());
        }
        node.start_byte() >= unused_until
    });
    (nodes.len() <= MOST_NODES).then_some(nodes)
}
